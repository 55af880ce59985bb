import { chanceFor } from '../../core/chance';
import type { Job } from '../../core/job';
import { FIRST_RULESET } from '../content';
import {
  cheapestCost,
  lineUpRefusal,
  type Arena,
  type Placement,
  type Ruleset,
  type UnitKind,
} from '../rules/engine';
import { fieldFor } from './armies';
import { marginOf, unitsOf, varied, type Slots } from './search';

export interface CoachRequest {
  /** Without one, the first. */
  ruleset?: Ruleset;
  /** The kinds that the player owns. Without them, all of the ruleset's. */
  kinds?: readonly UnitKind[];
  /** The player's line-up, side 0. It may cost more than `bagua`. */
  army: readonly Placement[];
  enemy: readonly Placement[];
  arena: Arena;
  /** What the advised line-up may cost. */
  bagua: number;
  /** A line-up that is known to win. If it is affordable, the search for something nearer is short. */
  knownWin?: readonly Placement[];
  seed: number;
}

/** A swapped unit is of another kind, and may also stand elsewhere. */
export type Change =
  | { kind: 'moved' | 'swapped'; from: Placement; to: Placement }
  | { kind: 'added'; to: Placement }
  | { kind: 'removed'; from: Placement };

export interface Advice {
  /** The whole winning line-up. */
  army: Placement[];
  changes: Change[];
}

const COACH = {
  rounds: 24,
  roundsBeforeKnownWin: 3,
  triesPerRound: 90,
  /** What a change must gain in margin to be worth making. */
  changePrice: 0.03,
  /** Rounds without a gain before it starts again from the player's line-up. */
  patience: 2,
};

/** Looks for a small change that makes the player's line-up win. Null if it finds none. */
export function* coach(request: CoachRequest): Job<Advice | null> {
  const { ruleset = FIRST_RULESET, army, enemy, arena, bagua, seed } = request;
  if (bagua < cheapestCost(ruleset)) return null;
  const chance = chanceFor(seed, 'coach');
  const limit = { kind: 'bagua', bagua } as const;
  const field = fieldFor(0, arena, limit, ruleset);
  if (request.kinds) field.kinds = request.kinds;
  const wins = (units: Placement[]): boolean =>
    !lineUpRefusal(ruleset, units, 0, arena, limit) && marginOf(field, units, enemy) > 0;
  const known = request.knownWin && wins([...request.knownWin]) ? request.knownWin : null;
  const rounds = known ? COACH.roundsBeforeKnownWin : COACH.rounds;
  let best = { slots: [...army] as Slots, worth: -Infinity, round: 0 };

  // Each round tries single changes to the best so far, so the first win is few changes away.
  for (let round = 0; round < rounds; round++) {
    if (round - best.round > COACH.patience) best = { slots: [...army], worth: -Infinity, round };
    const base = best.slots;
    for (let tried = 1; tried <= COACH.triesPerRound; tried++) {
      const slots = varied(chance, field, base);
      const margin = marginOf(field, unitsOf(slots), enemy);
      if (margin > 0) return adviceOf(army, withoutNeedlessChanges(army, slots, wins));
      const worth = margin - COACH.changePrice * adviceOf(army, slots).changes.length;
      if (worth > best.worth) best = { slots, worth, round };
      yield (round + tried / COACH.triesPerRound) / rounds;
    }
  }
  return known && adviceOf(army, withoutNeedlessChanges(army, slotsFor(army, known), wins));
}

/** Gives each unit of `goal` the slot of a unit of `army`: one of its kind if there is one, or else any left over. */
function slotsFor(army: readonly Placement[], goal: readonly Placement[]): Slots {
  const left = [...goal];
  const take = (index: number): Placement | null => (index < 0 ? null : (left.splice(index, 1)[0] ?? null));
  const alike = army.map((unit) => take(left.findIndex((other) => isSameKind(unit, other))));
  return [...alike.map((unit) => unit ?? take(0)), ...left];
}

const isSameKind = (a: Placement, b: Placement): boolean => (a.kind ?? a.element) === (b.kind ?? b.element);

function withoutNeedlessChanges(
  army: readonly Placement[],
  slots: Slots,
  wins: (units: Placement[]) => boolean,
): Slots {
  for (let slot = 0; slot < slots.length; slot++) {
    const undone = [...slots];
    undone[slot] = army[slot] ?? null;
    if (undone[slot] !== slots[slot] && wins(unitsOf(undone))) slots = undone;
  }
  return slots;
}

function adviceOf(army: readonly Placement[], slots: Slots): Advice {
  const changes = slots.flatMap((to, slot): Change[] => {
    const from = army.at(slot);
    if (!from) return to ? [{ kind: 'added', to }] : [];
    if (!to) return [{ kind: 'removed', from }];
    if (!isSameKind(from, to)) return [{ kind: 'swapped', from, to }];
    return to.x === from.x && to.y === from.y ? [] : [{ kind: 'moved', from, to }];
  });
  return { army: unitsOf(slots), changes };
}

import { chanceFor } from '../../core/chance';
import type { Job } from '../../core/job';
import { CHEAPEST_COST, lineUpRefusal, type Arena, type Placement } from '../rules';
import { fieldFor } from './armies';
import { marginOf, unitsOf, varied, type Draft } from './search';

export interface CoachRequest {
  /** The player's line-up, side 0. It may cost more than `bagua`. */
  army: readonly Placement[];
  enemy: readonly Placement[];
  arena: Arena;
  /** What the advised line-up may cost. */
  bagua: number;
  seed: number;
}

/** A swapped unit is of another element, and may also stand elsewhere. */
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
  triesPerRound: 90,
  /** What a change must gain in margin to be worth making. */
  changePrice: 0.03,
  /** Rounds without a gain before it starts again from the player's line-up. */
  patience: 2,
};

/** Looks for a small change that makes the player's line-up win. Null if it finds none. */
export function* coach({ army, enemy, arena, bagua, seed }: CoachRequest): Job<Advice | null> {
  if (bagua < CHEAPEST_COST) return null;
  const chance = chanceFor(seed, 'coach');
  const limit = { kind: 'bagua', bagua } as const;
  const field = fieldFor(0, arena, limit);
  const wins = (units: Placement[]): boolean =>
    !lineUpRefusal(units, 0, arena, limit) && marginOf(units, enemy, arena) > 0;
  let best = { draft: [...army] as Draft, worth: -Infinity, round: 0 };

  // Each round tries single changes to the best so far, so the first win is few changes away.
  for (let round = 0; round < COACH.rounds; round++) {
    if (round - best.round > COACH.patience) best = { draft: [...army], worth: -Infinity, round };
    const base = best.draft;
    for (let tried = 1; tried <= COACH.triesPerRound; tried++) {
      const draft = varied(chance, field, base);
      const margin = marginOf(unitsOf(draft), enemy, arena);
      if (margin > 0) return adviceOf(army, withoutNeedlessChanges(army, draft, wins));
      const worth = margin - COACH.changePrice * adviceOf(army, draft).changes.length;
      if (worth > best.worth) best = { draft, worth, round };
      yield (round + tried / COACH.triesPerRound) / COACH.rounds;
    }
  }
  return null;
}

function withoutNeedlessChanges(
  army: readonly Placement[],
  draft: Draft,
  wins: (units: Placement[]) => boolean,
): Draft {
  for (let slot = 0; slot < draft.length; slot++) {
    const undone = [...draft];
    undone[slot] = army[slot] ?? null;
    if (undone[slot] !== draft[slot] && wins(unitsOf(undone))) draft = undone;
  }
  return draft;
}

function adviceOf(army: readonly Placement[], draft: Draft): Advice {
  const changes = draft.flatMap((to, slot): Change[] => {
    const from = army.at(slot);
    if (!from) return to ? [{ kind: 'added', to }] : [];
    if (!to) return [{ kind: 'removed', from }];
    if (to.element !== from.element) return [{ kind: 'swapped', from, to }];
    return to.x === from.x && to.y === from.y ? [] : [{ kind: 'moved', from, to }];
  });
  return { army: unitsOf(draft), changes };
}

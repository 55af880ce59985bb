import type { Chance } from '../../core/chance';
import { armyCost, kindOf, placementOf, simulate, spotRefusal, type Placement } from '../rules/engine';
import { randomSpot, standNear, type Field } from './armies';

/** A line-up under change. A unit keeps its slot in the list, and one that is taken out leaves a null. */
export type Slots = (Placement | null)[];

const NEAR = 45;

export const unitsOf = (slots: Slots): Placement[] => slots.filter((unit) => unit !== null);

/** The share of its health that `army` keeps, less the enemy's: above 0 for a win, and only for a win. */
export function marginOf(
  { ruleset, arena }: Field,
  army: readonly Placement[],
  enemy: readonly Placement[],
): number {
  const { health } = simulate({ ruleset, placements: [...army, ...enemy], arena });
  const full = (units: readonly Placement[]): number =>
    units.reduce((total, unit) => total + kindOf(ruleset, unit).figures.health, 0);
  const share = (units: readonly Placement[]): number => units.length && health[units[0].side] / full(units);
  return share(army) - share(enemy);
}

/** Moves, swaps or adds one unit, then takes out others until the line-up is within the limit. */
export function varied(chance: Chance, field: Field, slots: Slots): Slots {
  const { ruleset, arena } = field;
  const next = [...slots];
  const standing = (): number[] => next.flatMap((unit, i) => (unit ? [i] : []));
  const units = unitsOf(slots);
  const kinds = field.kinds.filter(({ cost }) => cost <= field.bagua);
  const hasRoom = units.length < field.units && armyCost(ruleset, units) < field.bagua;
  const change = chance.weighted([
    ['move', units.length && 5],
    ['swap', units.length && 4],
    ['add', hasRoom ? 3 : 1],
  ]);
  const slot = change === 'add' ? next.length : chance.pick(standing());
  const old = next[slot];
  next[slot] = null;
  const rest = unitsOf(next);
  if (old && change === 'swap') {
    const kind = chance.pick(kinds);
    const unit = placementOf(kind, field.side, old);
    // A wider kind may not fit where the old one stood.
    next[slot] = spotRefusal(ruleset, unit, rest, arena)
      ? standNear(chance, field, rest, kind, old, 0)
      : unit;
  } else {
    // Beside a comrade is where a unit is fed and does not fight alone.
    const anchor = units.length > 0 && chance.below(3) > 0 ? chance.pick(units) : randomSpot(chance, field);
    next[slot] = standNear(
      chance,
      field,
      rest,
      old ? kindOf(ruleset, old) : chance.pick(kinds),
      anchor,
      NEAR,
    );
  }
  while (!fits(unitsOf(next), field)) {
    const others = standing().filter((i) => i !== slot);
    next[others.length > 0 ? chance.pick(others) : slot] = null;
  }
  return next;
}

const fits = (army: readonly Placement[], field: Field): boolean =>
  army.length <= field.units && armyCost(field.ruleset, army) <= field.bagua;

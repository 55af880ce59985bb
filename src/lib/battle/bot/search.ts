import type { Chance } from '../../core/chance';
import { armyCost, ELEMENT_ORDER, ELEMENTS, figuresOf, simulate } from '../rules';
import type { Arena, Placement } from '../rules';
import { randomSpot, standNear, type Field } from './armies';

/** A line-up under change. A unit keeps its place in the list, and one that is taken out leaves a null. */
export type Draft = (Placement | null)[];

const NEAR = 45;

export const unitsOf = (draft: Draft): Placement[] => draft.filter((unit) => unit !== null);

/** The share of its health that `army` keeps, less the enemy's: above 0 for a win, and only for a win. */
export function marginOf(army: readonly Placement[], enemy: readonly Placement[], arena: Arena): number {
  const { health } = simulate([...army, ...enemy], arena);
  const share = (units: readonly Placement[]): number =>
    units.length && health[units[0].side] / units.reduce((total, unit) => total + figuresOf(unit).health, 0);
  return share(army) - share(enemy);
}

/** Moves, swaps or adds one unit, then takes out others until the line-up is within the limit. */
export function varied(chance: Chance, field: Field, draft: Draft): Draft {
  const next = [...draft];
  const standing = (): number[] => next.flatMap((unit, i) => (unit ? [i] : []));
  const units = unitsOf(draft);
  const elements = ELEMENT_ORDER.filter((element) => ELEMENTS[element].cost <= field.bagua);
  const hasRoom = units.length < field.units && armyCost(units) < field.bagua;
  const change = chance.weighted([
    ['move', units.length && 5],
    ['swap', units.length && 4],
    ['add', hasRoom ? 3 : 1],
  ]);
  const slot = change === 'add' ? next.length : chance.pick(standing());
  const old = next[slot];
  next[slot] = null;
  if (old && change === 'swap') {
    next[slot] = { ...old, element: chance.pick(elements) };
  } else {
    // Beside a comrade is where a unit is fed and does not fight alone.
    const anchor = units.length > 0 && chance.below(3) > 0 ? chance.pick(units) : randomSpot(chance, field);
    next[slot] = standNear(chance, field, unitsOf(next), old?.element ?? chance.pick(elements), anchor, NEAR);
  }
  while (!fits(unitsOf(next), field)) {
    const others = standing().filter((i) => i !== slot);
    next[others.length > 0 ? chance.pick(others) : slot] = null;
  }
  return next;
}

const fits = (army: readonly Placement[], field: Field): boolean =>
  army.length <= field.units && armyCost(army) <= field.bagua;

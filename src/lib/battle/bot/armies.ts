import type { Chance } from '../../core/chance';
import { FIRST_RULESET } from '../content';
import {
  homeSign,
  mostBagua,
  mostUnits,
  nearestSpot,
  placementOf,
  playableKinds,
  spotRefusal,
  zonesOf,
} from '../rules/engine';
import type { Arena, Limit, Placement, Point, Ruleset, Side, UnitKind } from '../rules/engine';

/** Where a side deploys, what it may place, and how much. */
export interface Field {
  ruleset: Ruleset;
  kinds: readonly UnitKind[];
  side: Side;
  arena: Arena;
  units: number;
  bagua: number;
}

export const fieldFor = (side: Side, arena: Arena, limit: Limit, ruleset = FIRST_RULESET): Field => ({
  ruleset,
  kinds: playableKinds(ruleset),
  side,
  arena,
  units: mostUnits(limit),
  bagua: mostBagua(limit),
});

/** A random spot in one of the side's zones. */
export function randomSpot(chance: Chance, { ruleset, side, arena }: Field): Point {
  const zones = zonesOf(ruleset, side, arena);
  const { left, top, right, bottom } = zones.length > 1 ? chance.pick(zones) : zones[0];
  return {
    x: left + chance.below(right - left + 1),
    y: (side ? bottom : top) + chance.below(bottom - top + 1) * homeSign(side),
  };
}

/** Stands a unit within `spread` of a point, or as little further as the crowd allows. Null on a full floor. */
export function standNear(
  chance: Chance,
  { ruleset, side, arena }: Field,
  army: readonly Placement[],
  kind: UnitKind,
  { x, y }: Point,
  spread: number,
): Placement | null {
  for (const widest = spread + arena.width + arena.height; spread < widest; spread += 4) {
    const offset = (): number => chance.below(2 * spread + 1) - spread;
    const unit = placementOf(
      kind,
      side,
      nearestSpot(ruleset, { x: x + offset(), y: y + offset() }, side, arena),
    );
    if (!spotRefusal(ruleset, unit, army, arena)) return unit;
  }
  return null;
}

/** Buys evenly among the affordable `kinds` until none is left to buy. */
export function buyUnits(chance: Chance, field: Field, kinds: readonly UnitKind[]): UnitKind[] {
  const bought: UnitKind[] = [];
  for (let left = field.bagua; bought.length < field.units;) {
    const affordable = kinds.filter(({ cost }) => cost <= left);
    if (affordable.length === 0) break;
    const kind = chance.pick(affordable);
    bought.push(kind);
    left -= kind.cost;
  }
  return bought;
}

/** Stands one of each of `kinds` within `spread` of `centre`, or anywhere. */
export function scatter(
  chance: Chance,
  field: Field,
  kinds: readonly UnitKind[],
  centre?: Point,
  spread = 0,
): Placement[] {
  const army: Placement[] = [];
  for (const kind of kinds) {
    const unit = standNear(chance, field, army, kind, centre ?? randomSpot(chance, field), spread);
    if (unit) army.push(unit);
  }
  return army;
}

/** An army that spends all it can on the given kinds, and stands anywhere. */
export function randomArmy(chance: Chance, field: Field, kinds = field.kinds): Placement[] {
  return scatter(chance, field, buyUnits(chance, field, kinds));
}

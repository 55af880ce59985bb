import type { Chance } from '../../core/chance';
import { ELEMENT_ORDER, ELEMENTS, homeSign, mostBagua, mostUnits, nearestSpot, spotRefusal } from '../rules';
import type { Arena, Element, Limit, Placement, Point, Side } from '../rules';

/** Where a side deploys, and how much it may. */
export interface Field {
  side: Side;
  arena: Arena;
  units: number;
  bagua: number;
}

export const fieldFor = (side: Side, arena: Arena, limit: Limit): Field => ({
  side,
  arena,
  units: mostUnits(limit),
  bagua: mostBagua(limit),
});

/** A random spot wholly inside the side's half. */
export function randomSpot(chance: Chance, { side, arena }: Field): Point {
  const corner = nearestSpot({ x: Infinity, y: 0 }, side, arena);
  const margin = Math.abs(corner.y);
  return {
    x: chance.below(2 * corner.x + 1) - corner.x,
    y: (margin + chance.below(arena.height / 2 - 2 * margin + 1)) * homeSign(side),
  };
}

/** Stands a unit on a free spot within `spread` of a point, or as little further as the crowd allows. */
export function standNear(
  chance: Chance,
  field: Field,
  army: readonly Placement[],
  element: Element,
  { x, y }: Point,
  spread: number,
): Placement {
  for (; ; spread += 4) {
    const offset = (): number => chance.below(2 * spread + 1) - spread;
    const spot = nearestSpot({ x: x + offset(), y: y + offset() }, field.side, field.arena);
    const unit = { element, side: field.side, ...spot };
    if (!spotRefusal(unit, army, field.arena)) return unit;
  }
}

/** Buys evenly among the affordable `elements` until none is left to buy. */
export function buyElements(chance: Chance, field: Field, elements: readonly Element[]): Element[] {
  const bought: Element[] = [];
  for (let left = field.bagua; bought.length < field.units;) {
    const affordable = elements.filter((element) => ELEMENTS[element].cost <= left);
    if (affordable.length === 0) break;
    const element = chance.pick(affordable);
    bought.push(element);
    left -= ELEMENTS[element].cost;
  }
  return bought;
}

/** Stands each element on a random legal spot. */
export function scatter(chance: Chance, field: Field, elements: readonly Element[]): Placement[] {
  const army: Placement[] = [];
  for (const element of elements)
    army.push(standNear(chance, field, army, element, randomSpot(chance, field), 0));
  return army;
}

/** An army that spends all it can on the given elements, and stands anywhere. */
export function randomArmy(
  chance: Chance,
  field: Field,
  elements: readonly Element[] = ELEMENT_ORDER,
): Placement[] {
  return scatter(chance, field, buyElements(chance, field, elements));
}

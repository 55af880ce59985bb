/** What a touch on the floor means to a line-up. */
import { armyCost, distance, homeSign, mostBagua, nearestSpot, placementRefusal } from '../rules';
import { RULES } from '../rules';
import type { Arena, Element, Limit, Placement, Point, Side } from '../rules';
import type { Army } from './schemas';

/** Who deploys, where, with how much, and against whom. */
export interface DeployContext {
  side: Side;
  arena: Arena;
  limit: Limit;
  /** Those in view. */
  foes: Army;
}

/** How often a drag tries to lay a unit, in floor units. */
const PAINT_STEP = 4;

export const isOnFloor = ({ x, y }: Point, { width, height }: Arena): boolean =>
  Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2;

/** The unit that a touch asks for. One near an edge of its own half steps inside; one beyond it is left to be refused. */
export function unitAt(point: Point, element: Element, { side, arena }: DeployContext): Placement {
  const isHome = isOnFloor(point, arena) && point.y * homeSign(side) >= 0;
  return { element, side, ...(isHome ? nearestSpot(point, side, arena) : point) };
}

/** The index of the nearest unit within `reach` of a point, or −1. */
export function nearestUnit(units: Army, point: Point, reach: number): number {
  const distances = units.map((unit) => distance(unit, point));
  const least = Math.min(...distances);
  return least <= Math.max(reach, RULES.unitRadius) ? distances.indexOf(least) : -1;
}

/** The index of the unit that a touch picks, or −1. Placing comes first, or a close rank could not be formed. */
export function unitToPick(
  army: Army,
  point: Point,
  reach: number,
  element: Element | undefined,
  context: DeployContext,
): number {
  const places =
    element && !placementRefusal(unitAt(point, element, context), army, context.arena, context.limit);
  return places ? -1 : nearestUnit(army, point, reach);
}

/** Lays units along a drag, wherever one fits. */
export function painted(army: Army, from: Point, to: Point, element: Element, context: DeployContext): Army {
  const steps = Math.ceil(distance(from, to) / PAINT_STEP) || 1;
  for (let step = 0; step <= steps; step++) {
    const along = (axis: keyof Point): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    const unit = unitAt({ x: along('x'), y: along('y') }, element, context);
    if (!placementRefusal(unit, army, context.arena, context.limit)) army = [...army, unit];
  }
  return army;
}

export const without = (army: Army, index: number): Army => army.filter((_, i) => i !== index);

/** The units that the bagua does not cover: the last ones placed. */
export function excessOf(army: Army, limit: Limit): Army {
  let paid = army.length;
  while (armyCost(army.slice(0, paid)) > mostBagua(limit)) paid--;
  return army.slice(paid);
}

/** Which third of its half a point is in: from the left, and from the middle line. */
export function zoneOf({ x, y }: Point, { width, height }: Arena): [column: number, row: number] {
  const third = (share: number): number => Math.min(2, Math.floor(share * 3));
  return [third(x / width + 0.5), third((2 * Math.abs(y)) / height)];
}

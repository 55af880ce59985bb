/** What a touch on the floor means to a line-up. */
import { armyCost, distance, homeSign, kindOf, mostBagua, nearestSpot } from '../rules/engine';
import { LIMITS, openingOf, placementOf, placementRefusal, playableKinds } from '../rules/engine';
import type { Arena, Limit, LineUpRefusal, Placement, Point, Ruleset, Side, UnitKind } from '../rules/engine';
import type { Army } from './schemas';

/** Who deploys, where, with how much, and against whom. */
export interface DeployContext {
  /** Tells this deployment from any other, such as `level 3`. */
  id: string;
  ruleset: Ruleset;
  /** The kinds that the player has earned, where they have to be. */
  kinds?: readonly UnitKind[];
  side: Side;
  arena: Arena;
  limit: Limit;
  /** An army that comes back may stand over the budget, until some of it is taken off. */
  mayOverspend?: boolean;
  /** Those in view. */
  foes: Army;
}

/** How often a drag tries to lay a unit, in floor units. */
const PAINT_STEP = 4;

/** How far outside the ground where it may stand a unit still steps inside. */
const STEP_INSIDE = 32;

export const kindsOf = ({ kinds, ruleset }: DeployContext): readonly UnitKind[] =>
  kinds ?? playableKinds(ruleset);

export const isOnFloor = ({ x, y }: Point, { width, height }: Arena): boolean =>
  Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2;

export const refusalOf = (
  unit: Placement,
  army: Army,
  { ruleset, arena, limit }: DeployContext,
): LineUpRefusal | null => placementRefusal(ruleset, unit, army, arena, limit);

/** The unit that a touch asks for. One just outside its own ground steps inside; any other is left to be refused. */
export function unitAt(point: Point, kind: UnitKind, { ruleset, side, arena }: DeployContext): Placement {
  const unit = placementOf(kind, side, point);
  const isHome = isOnFloor(point, arena) && point.y * homeSign(side) >= 0;
  const spot = nearestSpot(ruleset, unit, side, arena);
  return isHome && distance(spot, point) <= STEP_INSIDE ? { ...unit, ...spot } : unit;
}

/** The index of the nearest unit, if the point is on it or within `reach` of its centre. Otherwise −1. */
export function nearestUnit(ruleset: Ruleset, units: Army, point: Point, reach: number): number {
  const distances = units.map((unit) => distance(unit, point));
  const nearest = distances.indexOf(Math.min(...distances));
  if (nearest < 0) return -1;
  return distances[nearest] <= Math.max(reach, kindOf(ruleset, units[nearest]).radius) ? nearest : -1;
}

/** The index of the unit that a touch picks, or −1. Placing comes first, or a close rank could not be formed. */
export function unitToPick(
  army: Army,
  point: Point,
  reach: number,
  kind: UnitKind | undefined,
  context: DeployContext,
): number {
  const places = kind && !refusalOf(unitAt(point, kind, context), army, context);
  return places ? -1 : nearestUnit(context.ruleset, army, point, reach);
}

/** Lays units along a drag, wherever one fits. */
export function painted(army: Army, from: Point, to: Point, kind: UnitKind, context: DeployContext): Army {
  const steps = Math.ceil(distance(from, to) / PAINT_STEP) || 1;
  for (let step = 0; step <= steps; step++) {
    const along = (axis: keyof Point): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    const unit = unitAt({ x: along('x'), y: along('y') }, kind, context);
    if (!refusalOf(unit, army, context)) army = [...army, unit];
  }
  return army;
}

export const without = (army: Army, index: number): Army => army.filter((_, i) => i !== index);

/** The units that the bagua does not cover: the last ones placed. */
export function excessOf(army: Army, { ruleset, limit }: DeployContext): Army {
  let paid = army.length;
  while (armyCost(ruleset, army.slice(0, paid)) > mostBagua(limit)) paid--;
  return army.slice(paid);
}

/** How far a unit reaches, whom it will go for first, and whom its power will mark. */
export interface Sight {
  unit: Placement;
  range: number;
  target?: Placement;
  mark?: Placement;
}

/** `unit` is one of `army` or of the foes. A sandbox's crowd takes too long to play ahead under a finger. */
export function sightOf(unit: Placement, army: Army, { ruleset, arena, foes }: DeployContext): Sight {
  const placements = [...army, ...foes];
  if (army.length === 0 || foes.length === 0 || placements.length > 2 * LIMITS.units)
    return { unit, range: kindOf(ruleset, unit).figures.range };
  const { range, target, mark } = openingOf({ ruleset, placements, arena })[placements.indexOf(unit)];
  return { unit, range, target: placements[target], mark: placements[mark] };
}

/** Which third of its half a point is in: from the left, and from the middle line. */
export function zoneOf({ x, y }: Point, { width, height }: Arena): [column: number, row: number] {
  const third = (share: number): number => Math.min(2, Math.floor(share * 3));
  return [third(x / width + 0.5), third((2 * Math.abs(y)) / height)];
}

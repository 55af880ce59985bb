import { ARENA, distance, homeSign, radiusOf, SANDBOX_ARENA } from './arena';
import type { Arena, Placement, Point, Side } from './arena';
import { CHEAPEST_COST, ELEMENTS } from './elements';
import { RULES } from './numbers';

/** What each side may place. The campaign's limit is the run's bagua. */
export type Limit = { kind: 'count'; count: number } | { kind: 'bagua'; bagua: number } | { kind: 'sandbox' };

export const LIMITS = {
  /** The largest count and bagua that a free battle may be set to. */
  count: 10,
  bagua: 4000,
  /** The most units a side, whatever the bagua. */
  units: 40,
  sandboxUnits: 250,
} as const;

type PlacementRefusal = 'outside' | 'onUnit' | 'onRock' | 'tooDear' | 'tooMany';
export type LineUpRefusal = PlacementRefusal | 'empty';

/** The floor of a free battle. */
export const arenaFor = (limit: Limit): Arena => (limit.kind === 'sandbox' ? SANDBOX_ARENA : ARENA);

export const mostUnits = (limit: Limit): number =>
  limit.kind === 'count' ? limit.count : limit.kind === 'bagua' ? LIMITS.units : LIMITS.sandboxUnits;

export const mostBagua = (limit: Limit): number => (limit.kind === 'bagua' ? limit.bagua : Infinity);

/** Whether a free battle may be set to this limit. */
export function isFreeLimit(limit: Limit): boolean {
  const within = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (limit.kind === 'count') return within(limit.count, 1, LIMITS.count);
  return limit.kind === 'sandbox' || within(limit.bagua, CHEAPEST_COST, LIMITS.bagua);
}

export const armyCost = (army: readonly Pick<Placement, 'element'>[]): number =>
  army.reduce((total, unit) => total + ELEMENTS[unit.element].cost, 0);

/** The whole-numbered spot nearest a point at which a unit is wholly inside its side's half. */
export function nearestSpot({ x, y }: Point, side: Side, arena: Arena): Point {
  const margin = RULES.unitRadius;
  const clamp = (value: number, least: number, half: number): number =>
    // `| 0` turns −0 into 0, as saving or sharing would.
    Math.max(least, Math.min(half - margin, Math.floor(value + 0.5))) | 0;
  return {
    x: clamp(x, margin - arena.width / 2, arena.width / 2),
    y: clamp(y * homeSign(side), margin, arena.height / 2) * homeSign(side),
  };
}

/** Why a unit cannot join `army`, its own side's other units; null if it can. To move one, leave it out of `army`. */
export function placementRefusal(
  unit: Placement,
  army: readonly Placement[],
  arena: Arena,
  limit: Limit,
): PlacementRefusal | null {
  const refusal = spotRefusal(unit, army, arena);
  if (refusal) return refusal;
  if (army.length >= mostUnits(limit)) return 'tooMany';
  return armyCost(army) + ELEMENTS[unit.element].cost > mostBagua(limit) ? 'tooDear' : null;
}

/** As `placementRefusal`, but for the spot alone: a line-up that is too dear can still be rearranged. */
export function spotRefusal(
  unit: Placement,
  army: readonly Placement[],
  arena: Arena,
): PlacementRefusal | null {
  const spot = nearestSpot(unit, unit.side, arena);
  const radius = radiusOf(unit);
  if (spot.x !== unit.x || spot.y !== unit.y) return 'outside';
  if (arena.terrain?.rocks?.some((rock) => distance(unit, rock) < radius + rock.radius)) return 'onRock';
  return army.some((other) => distance(unit, other) < radius + radiusOf(other)) ? 'onUnit' : null;
}

/** Why a whole line-up cannot fight for `side`; null if it can. */
export function lineUpRefusal(
  army: readonly Placement[],
  side: Side,
  arena: Arena,
  limit: Limit,
): LineUpRefusal | null {
  if (army.length === 0) return 'empty';
  if (army.length > mostUnits(limit)) return 'tooMany';
  for (const [i, unit] of army.entries()) {
    // A player has no room for a guardian.
    if (unit.guardian) return 'tooMany';
    const refusal = unit.side === side ? spotRefusal(unit, army.slice(0, i), arena) : 'outside';
    if (refusal) return refusal;
  }
  return armyCost(army) > mostBagua(limit) ? 'tooDear' : null;
}

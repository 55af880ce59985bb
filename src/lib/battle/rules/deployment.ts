import { distance, homeSign, obstaclesOf } from './arena';
import type { Arena, Box, Placement, Point, Side } from './arena';
import { fedBy, feederOf, overcomeBy } from './elements';
import { cheapestCost, findKind, kindOf, type KindName, type Ruleset } from './ruleset';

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

/** The floor of a free battle: the one of the ruleset's that is named, or else the limit's own. */
export function arenaFor(ruleset: Ruleset, limit: Limit, floor?: string): Arena {
  const id = floor ?? (limit.kind === 'sandbox' ? 'sandbox' : 'standard');
  if (!Object.hasOwn(ruleset.floors, id)) throw new RangeError(`${ruleset.id} has no floor called ${id}`);
  return ruleset.floors[id];
}

export const mostUnits = (limit: Limit): number =>
  limit.kind === 'count' ? limit.count : limit.kind === 'bagua' ? LIMITS.units : LIMITS.sandboxUnits;

export const mostBagua = (limit: Limit): number => (limit.kind === 'bagua' ? limit.bagua : Infinity);

/** Whether a free battle may be set to this limit. */
export function isFreeLimit(ruleset: Ruleset, limit: Limit): boolean {
  const within = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (limit.kind === 'count') return within(limit.count, 1, LIMITS.count);
  return limit.kind === 'sandbox' || within(limit.bagua, cheapestCost(ruleset), LIMITS.bagua);
}

export const armyCost = (ruleset: Ruleset, army: readonly KindName[]): number =>
  army.reduce((total, unit) => total + kindOf(ruleset, unit).cost, 0);

/** Where the centres of a side's units may be placed: the arena's zones, or else the side's half. */
export function zonesOf(ruleset: Ruleset, side: Side, arena: Arena): readonly Box[] {
  if (side === 0 && arena.zones) return arena.zones;
  const margin = ruleset.numbers.edgeMargin;
  const right = Math.floor(arena.width / 2 - margin);
  const back = Math.floor(arena.height / 2 - margin);
  return [{ left: -right, right, top: side ? -back : margin, bottom: side ? -margin : back }];
}

/** The whole-numbered spot nearest a point on which a side may stand a unit. */
export function nearestSpot(ruleset: Ruleset, point: Point, side: Side, arena: Arena): Point {
  const home = homeSign(side);
  const x = Math.floor(point.x + 0.5);
  const y = Math.floor(point.y * home + 0.5) * home;
  return zonesOf(ruleset, side, arena)
    .map(({ left, top, right, bottom }) => ({
      // `| 0` turns −0 into 0, as saving or sharing would.
      x: Math.max(left, Math.min(right, x)) | 0,
      y: Math.max(top, Math.min(bottom, y)) | 0,
    }))
    .reduce((best, spot) => (distance(spot, point) < distance(best, point) ? spot : best));
}

/** Why a unit cannot join `army`, its own side's other units; null if it can. To move one, leave it out of `army`. */
export function placementRefusal(
  ruleset: Ruleset,
  unit: Placement,
  army: readonly Placement[],
  arena: Arena,
  limit: Limit,
): PlacementRefusal | null {
  if (!findKind(ruleset, unit)) return 'tooMany';
  const refusal = spotRefusal(ruleset, unit, army, arena);
  if (refusal) return refusal;
  if (army.length >= mostUnits(limit)) return 'tooMany';
  return armyCost(ruleset, army) + kindOf(ruleset, unit).cost > mostBagua(limit) ? 'tooDear' : null;
}

/** As `placementRefusal`, but for the spot alone: a line-up that is too dear can still be rearranged. */
export function spotRefusal(
  ruleset: Ruleset,
  unit: Placement,
  army: readonly Placement[],
  arena: Arena,
): PlacementRefusal | null {
  const spot = nearestSpot(ruleset, unit, unit.side, arena);
  const { radius } = kindOf(ruleset, unit);
  if (spot.x !== unit.x || spot.y !== unit.y) return 'outside';
  if (obstaclesOf(arena).some((rock) => distance(unit, rock) < radius + rock.radius)) return 'onRock';
  return army.some((other) => distance(unit, other) < radius + kindOf(ruleset, other).radius)
    ? 'onUnit'
    : null;
}

/** Why a whole line-up cannot fight for `side`; null if it can. */
export function lineUpRefusal(
  ruleset: Ruleset,
  army: readonly Placement[],
  side: Side,
  arena: Arena,
  limit: Limit,
): LineUpRefusal | null {
  if (army.length === 0) return 'empty';
  if (army.length > mostUnits(limit)) return 'tooMany';
  for (const [i, unit] of army.entries()) {
    const kind = findKind(ruleset, unit);
    // A player has no room for a guardian, or for a kind from another ruleset.
    if (!kind || kind.guardian || unit.guardian) return 'tooMany';
    const refusal = unit.side === side ? spotRefusal(ruleset, unit, army.slice(0, i), arena) : 'outside';
    if (refusal) return refusal;
  }
  return armyCost(ruleset, army) > mostBagua(limit) ? 'tooDear' : null;
}

/** What a unit would have going for it at a spot. The numbers are indices into the units that were given. */
export interface Prospects {
  /** The foes that it overcomes: 克. */
  overcomes: number[];
  /** The nearest ally that would feed it, or −1: 生. */
  feeder: number;
  /** The allies that it would feed. */
  feeds: number[];
}

/** `units` are those of both sides that are in view. */
export function prospectsOf(ruleset: Ruleset, unit: Placement, units: readonly Placement[]): Prospects {
  const where = (test: (other: Placement) => boolean): number[] =>
    units.flatMap((other, i) => (test(other) ? [i] : []));
  const isNearAlly = (other: Placement): boolean =>
    other.side === unit.side && distance(unit, other) <= ruleset.numbers.allyReach;
  const feeders = where((other) => isNearAlly(other) && other.element === feederOf(unit.element));
  return {
    overcomes: where((other) => other.side !== unit.side && other.element === overcomeBy(unit.element)),
    feeder: feeders.sort((a, b) => distance(unit, units[a]) - distance(unit, units[b]))[0] ?? -1,
    feeds: where((other) => isNearAlly(other) && other.element === fedBy(unit.element)),
  };
}

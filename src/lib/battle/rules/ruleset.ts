// What a ruleset is made of, and how to look things up in one. It is all plain data, so a worker can be sent it.
import type { Ability } from './ability';
import type { Arena, Placement, Point, Side } from './arena';
import { counterOf, feederOf, overcomeBy, type Element } from './elements';

export const TICKS_PER_SECOND = 30;

/** All that decides how a fight ends. Saves and links hold only its `id`, so a released one never changes. */
export interface Ruleset {
  id: string;
  numbers: FightNumbers;
  kinds: readonly UnitKind[];
  /** The floors of free battles, by id. A limit's own floor is `sandbox` or `standard`. */
  floors: Readonly<Record<string, Arena>> & { standard: Arena; sandbox: Arena };
  /** What each sort of patch does, by id. */
  features?: Readonly<Record<string, Feature>>;
}

/** What a patch does to a unit whose centre is on it. */
export interface Feature {
  /** It does nothing to this element. */
  spares?: Element;
  /** Factors of the unit's speed, of how fast it starts and stops, of its hits, and of the damage that it takes. */
  speed?: number;
  grip?: number;
  hit?: number;
  taken?: number;
  /** Added to its range. */
  range?: number;
  /** Health lost each second. */
  burn?: number;
  /** A unit that starts here keeps its post. */
  holds?: true;
}

/** How armies keep their shape. */
export interface Ranks {
  /** A unit marches straight ahead, no faster than this, until its target is only `breakAt` further up the floor. */
  pace: number;
  /** A unit that keeps its post leaves it when it is hurt, or its target is this near. */
  breakAt: number;
  /** From this tick on nobody marches or keeps a post. */
  until: number;
  /** An attacker gives way by this share of what a walker does. Nobody bounces. */
  attackerGivesWay: number;
  /** The share of its speed at which a ranged unit backs away. */
  backingSpeed: number;
}

/** Every number of a fight that is not a unit's own. Times are in ticks. */
export interface FightNumbers {
  /** How far a unit's centre is placed from the walls and the middle line, at the least. */
  edgeMargin: number;
  lookEvery: number;
  /** The hunted element counts as this share of its distance. */
  huntedDistance: number;
  /** How near an ally must be to feed a unit, to be guarded by it, or to be its neighbour. */
  allyReach: number;
  ticksToTopSpeed: number;
  /** An attacker walks again only this far past its range, or it would jitter. */
  rangeSlack: number;
  hitEvery: number;
  /** What a hit is worth on the element that the attacker overcomes, is overcome by, and is fed by. */
  onOvercome: number;
  onOvercomer: number;
  onFeeder: number;
  /** The share of a hit that other foes in range take. */
  splash: number;
  slowedSpeed: number;
  weakenedHit: number;
  fedHit: number;
  fedHealPerSecond: number;
  /** A unit on its own element's ground hits this much harder, until `favourLasts` after it leaves. */
  favouredHit: number;
  favourLasts: number;
  rageAfter: number;
  ragePerSecond: number;
  timeLimit: number;
  /** Each of two overlapping units gives way by this share of the overlap. */
  giveWay: number;
  /** Without them, each unit runs at its target from the first tick. */
  ranks?: Ranks;
}

export interface Figures {
  health: number;
  hit: number;
  range: number;
  /** Per second. */
  speed: number;
}

export interface UnitKind {
  /** An element's plain spirit has the element's name. */
  id: string;
  element: Element;
  /** Players cannot place a guardian. */
  guardian?: true;
  cost: number;
  radius: number;
  figures: Figures;
  hunts?: Element;
  /** Goes for the foe nearest an ally of this element. */
  guards?: Element;
  /** A ranged unit: it backs away from a foe this near, and its hits do not splash. It needs `ranks`. */
  keepsAway?: number;
  /** Until the rage, no one blow takes more than this from it. */
  blowCap?: number;
  /** For the stage alone: the kind whose drawing it wears, and its rank in the Expedition. */
  drawnAs?: string;
  rank?: 1 | 2 | 3 | 4;
  abilities: readonly Ability[];
}

/** The part of a placement that says what stands there. */
export type KindName = Pick<Placement, 'element' | 'kind' | 'guardian'>;

export const guardianOf = (ruleset: Ruleset, element: Element): UnitKind | undefined =>
  ruleset.kinds.find((kind) => kind.guardian && kind.element === element);

/** Undefined if the ruleset has no such kind of that element. */
export function findKind(ruleset: Ruleset, { element, kind, guardian }: KindName): UnitKind | undefined {
  if (kind === undefined && guardian) return guardianOf(ruleset, element);
  return ruleset.kinds.find((other) => other.id === (kind ?? element) && other.element === element);
}

export function kindOf(ruleset: Ruleset, unit: KindName): UnitKind {
  const kind = findKind(ruleset, unit);
  if (!kind) throw new RangeError(`${ruleset.id} has no ${unit.element} unit called ${unit.kind}`);
  return kind;
}

export const playableKinds = (ruleset: Ruleset): UnitKind[] => ruleset.kinds.filter((kind) => !kind.guardian);

export const cheapestCost = (ruleset: Ruleset): number =>
  Math.min(...playableKinds(ruleset).map(({ cost }) => cost));

/** A plain spirit's placement names no kind, so that one army has one spelling. */
export function placementOf({ id, element, guardian }: UnitKind, side: Side, { x, y }: Point): Placement {
  return { element, side, x, y, ...(id !== element && { kind: id }), ...(guardian && { guardian }) };
}

/** The ability that a kind signals before it fires, if it has one. */
export const powerOf = (kind: UnitKind): Ability | undefined =>
  kind.abilities.find(({ when }) => when.warning);

/** What the two cycles make of one element's hit on another. */
export function hitFactor({ numbers }: Ruleset, attacker: Element, victim: Element): number {
  if (victim === overcomeBy(attacker)) return numbers.onOvercome;
  if (victim === counterOf(attacker)) return numbers.onOvercomer;
  return victim === feederOf(attacker) ? numbers.onFeeder : 1;
}

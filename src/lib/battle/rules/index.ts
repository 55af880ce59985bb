/**
 * The released interface: the engine bound to the first ruleset, with that ruleset's numbers as tables.
 * Outside code relies on every export here, so none may change. The app itself uses `./engine`.
 */
import { ELEMENTS_1 as FIRST } from '../content/elements-1';
import * as engine from './engine';
import type { Arena, Element, Fight, Figures, KindName, Limit, LineUpRefusal } from './engine';
import type { Outcome, Placement, Point, Prospects, Side } from './engine';

export { counterOf, distance, ELEMENT_ORDER, EVENT_SIZE, feederOf, homeSign, LIMITS } from './engine';
export { mirrored, mostBagua, mostUnits, NOBODY, STATE, stepFight } from './engine';
export type { Arena, Circle, Element, Fight, Ground, Limit, LineUpRefusal, Outcome } from './engine';
export type { Placement, Point, Side } from './engine';

export const ARENA = FIRST.floors.standard;
export const SANDBOX_ARENA = FIRST.floors.sandbox;
export const CHEAPEST_COST = engine.cheapestCost(FIRST);

const { hit, overcome, death, warning, power, smite, heal, freeze, rage } = engine.EVENT;
export const EVENT = { hit, overcome, death, warning, power, smite, heal, freeze, rage } as const;

const { edgeMargin, ...numbers } = FIRST.numbers;
export const RULES = {
  ...numbers,
  ticksPerSecond: engine.TICKS_PER_SECOND,
  unitRadius: edgeMargin,
  guardianRadius: 24,
  effectLasts: 45,
  powerWarning: 30,
};

interface ElementRules extends Figures {
  cost: number;
  feeds: Element;
  overcomes: Element;
  hunts?: Element;
  guards?: Element;
  slows?: true;
  weakens?: readonly Element[];
}

function elementRules(element: Element): ElementRules {
  const { cost, figures, hunts, guards, abilities } = engine.kindOf(FIRST, { element });
  const weakens = abilities.find(({ id }) => id === 'weaken')?.then.only;
  return {
    cost,
    ...figures,
    feeds: engine.fedBy(element),
    overcomes: engine.overcomeBy(element),
    ...(hunts && { hunts }),
    ...(guards && { guards }),
    ...(abilities.some(({ id }) => id === 'slow') && { slows: true }),
    ...(weakens && { weakens }),
  };
}

export const ELEMENTS = Object.fromEntries(
  engine.ELEMENT_ORDER.map((element) => [element, elementRules(element)]),
) as Record<Element, ElementRules>;

const guardian = <Kind>(
  element: Element,
  kind: Kind,
  power: { every: number; radius: number; amount: number },
): Figures & { kind: Kind; power: typeof power } => ({
  kind,
  ...engine.kindOf(FIRST, { element, guardian: true }).figures,
  power,
});

/** A power's `every` is in seconds, and so is the frost's `amount`. */
export const GUARDIANS = {
  wood: guardian('wood', 'goumang' as const, { every: 3, radius: 120, amount: 500 }),
  fire: guardian('fire', 'zhurong' as const, { every: 4, radius: 55, amount: 300 }),
  earth: guardian('earth', 'houtu' as const, { every: 4, radius: 66, amount: 450 }),
  metal: guardian('metal', 'rushou' as const, { every: 4, radius: 20, amount: 1500 }),
  water: guardian('water', 'xuanming' as const, { every: 5, radius: 150, amount: 3 }),
};

type Army = readonly Placement[];

export const radiusOf = (unit: KindName): number => engine.kindOf(FIRST, unit).radius;

export const figuresOf = (unit: KindName): Figures => (unit.guardian ? GUARDIANS : ELEMENTS)[unit.element];

export const hitFactor = (attacker: Element, victim: Element): number =>
  engine.hitFactor(FIRST, attacker, victim);

export const arenaFor = (limit: Limit): Arena => engine.arenaFor(FIRST, limit);

export const armyCost = (army: readonly KindName[]): number => engine.armyCost(FIRST, army);

export const isFreeLimit = (limit: Limit): boolean => engine.isFreeLimit(FIRST, limit);

export const nearestSpot = (point: Point, side: Side, arena: Arena): Point =>
  engine.nearestSpot(FIRST, point, side, arena);

export const spotRefusal = (
  unit: Placement,
  army: Army,
  arena: Arena,
): ReturnType<typeof engine.spotRefusal> => engine.spotRefusal(FIRST, unit, army, arena);

export const placementRefusal = (
  unit: Placement,
  army: Army,
  arena: Arena,
  limit: Limit,
): ReturnType<typeof engine.placementRefusal> => engine.placementRefusal(FIRST, unit, army, arena, limit);

export const lineUpRefusal = (army: Army, side: Side, arena: Arena, limit: Limit): LineUpRefusal | null =>
  engine.lineUpRefusal(FIRST, army, side, arena, limit);

export const prospectsOf = (unit: Placement, units: Army): Prospects =>
  engine.prospectsOf(FIRST, unit, units);

export const startFight = (placements: Army, arena: Arena = ARENA, cellSize?: number): Fight =>
  engine.startFight({ ruleset: FIRST, placements, arena }, cellSize);

export const simulate = (placements: Army, arena: Arena = ARENA): Outcome =>
  engine.simulate({ ruleset: FIRST, placements, arena });

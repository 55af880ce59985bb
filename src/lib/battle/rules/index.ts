/**
 * The rules of Element War: see docs/battle-rules.md. The same placements give the same fight in every engine.
 *
 * - A whole fight: `simulate(placements, arena)`.
 * - Tick by tick: `startFight`, then `stepFight` until `fight.outcome` is set. After each step the `Fight`'s arrays
 *   hold every unit's state and `fight.events` that tick's events. They are reused, so copy what you keep.
 * - Deploying: `nearestSpot` rounds a touch, `placementRefusal` and `lineUpRefusal` say why not, and
 *   `prospectsOf` says what a unit would gain at a spot.
 */
export { ARENA, distance, figuresOf, homeSign, mirrored, radiusOf, SANDBOX_ARENA } from './arena';
export type { Arena, Circle, Ground, Placement, Point, Side } from './arena';
export { arenaFor, armyCost, isFreeLimit, LIMITS, lineUpRefusal, mostBagua, mostUnits } from './deployment';
export { nearestSpot, placementRefusal, spotRefusal } from './deployment';
export type { Limit, LineUpRefusal } from './deployment';
export { CHEAPEST_COST, counterOf, ELEMENT_ORDER, ELEMENTS, feederOf, hitFactor } from './elements';
export type { Element } from './elements';
export { EVENT, EVENT_SIZE } from './events';
export { NOBODY, STATE, type Fight, type Outcome } from './fight';
export { GUARDIANS } from './guardians';
export { RULES } from './numbers';
export { prospectsOf } from './prospects';
export { simulate, startFight, stepFight } from './tick';

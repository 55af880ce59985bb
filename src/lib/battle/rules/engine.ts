/**
 * The engine of Element War, for any ruleset: see docs/battle-rules.md. The rulesets are in `../content`.
 *
 * - A whole fight: `simulate({ ruleset, placements, arena })`.
 * - Tick by tick: `startFight`, then `stepFight` until `fight.outcome` is set. After each step the `Fight`'s arrays
 *   hold every unit's state and `fight.events` that tick's events. They are reused, so copy what you keep.
 * - Deploying: `nearestSpot` rounds a touch, `placementRefusal` and `lineUpRefusal` say why not, and
 *   `prospectsOf` says what a unit would gain at a spot, and `openingOf` whom each will go for first.
 */
export type { Ability, Action, Amount, Effect, Status, Trigger } from './ability';
export { distance, homeSign, isInside, mirrored, obstaclesOf } from './arena';
export type { Arena, Box, Circle, Ground, Patch, Placement, Point, Side, Terrain } from './arena';
export { arenaFor, armyCost, isFreeLimit, LIMITS, lineUpRefusal, mostBagua, mostUnits } from './deployment';
export { nearestSpot, placementRefusal, prospectsOf, spotRefusal, zonesOf } from './deployment';
export type { Limit, LineUpRefusal, Prospects } from './deployment';
export { counterOf, ELEMENT_ORDER, fedBy, feederOf, overcomeBy, type Element } from './elements';
export { EVENT, EVENT_SIZE } from './events';
export { abilitiesOf, NOBODY, STANCE, STATE, type Fight, type FightSetup, type Outcome } from './fight';
export { openingOf, type Opening } from './opening';
export { cheapestCost, findKind, guardianOf, hitFactor, kindOf, placementOf } from './ruleset';
export { playableKinds, powerOf, TICKS_PER_SECOND } from './ruleset';
export type { Feature, FightNumbers, Figures, KindName, Ranks, Ruleset, UnitKind } from './ruleset';
export { simulate, startFight, stepFight } from './tick';

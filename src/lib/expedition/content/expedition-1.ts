// The first ruleset. It shares no number with the battle's rulesets, so retuning those cannot change it.
import { ELEMENT_ORDER, type Element } from '../../battle/rules/engine';
import type { Rules, School, Trial } from '../rules/ruleset';
import { CHARMS } from './charms';
import { FORMATIONS } from './formations';
import { ROLES } from './roles';

/** So many of wood, fire, earth, metal and water. */
const bagOf = (...counts: number[]): Element[] =>
  ELEMENT_ORDER.flatMap((element, i) => new Array<Element>(counts[i]).fill(element));

// prettier-ignore
const SCHOOLS: School[] = [
  { id: 'wayfarers', bag: bagOf(3, 3, 2, 2, 2), freeRestocks: 1 },
  { id: 'forge', opensWith: 'forge', bag: bagOf(1, 2, 3, 4, 2), readyDiscount: 2 },
  {
    id: 'herb-garden', opensWith: 'herb-garden', bag: bagOf(4, 2, 1, 2, 3),
    ability: {
      id: 'tonic', quiet: true, when: { on: 'fedTick', every: 30, untilRage: true },
      then: { at: 'self', does: [{ type: 'heal', amount: 0.03, per: 'health' }] },
    },
  },
  {
    id: 'kiln', opensWith: 'kiln', bag: bagOf(2, 4, 4, 1, 1),
    ability: {
      id: 'glaze', quiet: true, when: { on: 'tick', every: 1, once: true },
      then: { at: 'self', does: [{ type: 'shield', amount: 0.06, per: 'health' }] },
    },
  },
  { id: 'water-mill', opensWith: 'water-mill', bag: bagOf(2, 1, 2, 3, 4), freeMoves: 1 },
];

const OPEN_ROAD: Trial = {
  id: 'open-road',
  lanterns: 3,
  surcharge: 0,
  foeWorth: 1,
  guardianMight: 1,
  foeCharms: 0,
};
const LEAN_YEAR: Trial = { ...OPEN_ROAD, id: 'lean-year', surcharge: 1 };
const WRATH: Trial = { ...LEAN_YEAR, id: 'wrath', guardianMight: 1.15 };
const VETERANS: Trial = { ...WRATH, id: 'veterans', foeWorth: 1.03 };
const OMENS: Trial = { ...VETERANS, id: 'omens', foeCharms: 1 };

// prettier-ignore
export const EXPEDITION_1: Rules = {
  id: 'expedition-1',
  days: [
    { steps: 9, worth: 7, charms: 0, coins: 0 },
    { steps: 6, worth: 15, charms: 0, coins: 0 },
    { place: 'wood', steps: 6, worth: 25, charms: 0, coins: 0 },
    { place: 'wood', steps: 6, worth: 39, charms: 0, coins: 20, guardian: 9 },
    { place: 'fire', steps: 6, worth: 45, charms: 0, coins: 40 },
    { place: 'fire', steps: 6, worth: 53, charms: 1, coins: 60 },
    { place: 'earth', steps: 6, worth: 64, charms: 1, coins: 85 },
    { place: 'earth', steps: 6, worth: 80, charms: 1, coins: 110, guardian: 20 },
    { place: 'metal', steps: 6, worth: 85, charms: 1, coins: 140 },
    { place: 'metal', steps: 6, worth: 92, charms: 2, coins: 170 },
    { place: 'water', steps: 6, worth: 101, charms: 2, coins: 200 },
    { place: 'water', steps: 6, worth: 110, charms: 2, coins: 240, guardian: 36 },
  ],
  coinsForWin: 320,
  camp: { columns: 6, rows: 4, spacing: 60, front: 50 },
  floor: { width: 360, height: 560 },
  foresight: 2,
  arcHealth: 0.1,
  ranks: [
    { might: 1, radius: 14, refund: 1 },
    { might: 3.3, radius: 17, refund: 2 },
    { might: 11, radius: 20, refund: 4 },
    { might: 36, radius: 24, refund: 8 },
  ],
  roles: ROLES,
  charms: CHARMS,
  foes: { harder: 1.2, notice: 3, formations: FORMATIONS },
  pay: { easier: 5, harder: 9, guardian: 9, loss: 4, extraMember: 2 },
  market: {
    firstStalls: [[['ready', 1]], [['spirit', 1]], [['step', 1]], [['rainbow', 1]]],
    stalls: [
      [['trigram', 1]],
      [['trigram', 2], ['spirit', 1]],
      [['ready', 3], ['rainbow', 2]],
      [['step', 4], ['thin', 3], ['lantern', 2]],
    ],
    prices: { trigram: 5, spirit: 2, thin: 4, rainbow: 7, ready: 5, step: 3, lantern: 11 },
    dearer: { thin: 2, lantern: 6 },
    restock: 1,
    bag: { least: 8, most: 18 },
  },
  schools: SCHOOLS,
  trials: [OPEN_ROAD, LEAN_YEAR, WRATH, VETERANS, OMENS],
  changesPerDay: 200,
  numbers: {
    edgeMargin: 14, lookEvery: 10, huntedDistance: 0.5, allyReach: 90, ticksToTopSpeed: 6, rangeSlack: 8,
    hitEvery: 10, onOvercome: 1.5, onOvercomer: 0.75, onFeeder: 1.2, splash: 0.1,
    slowedSpeed: 0.6, weakenedHit: 0.8, fedHit: 1.3, fedHealPerSecond: 0.01, favouredHit: 1, favourLasts: 0,
    rageAfter: 450, ragePerSecond: 0.5, timeLimit: 900, giveWay: 0.25,
    ranks: { pace: 55, breakAt: 100, until: 150, attackerGivesWay: 0.25, backingSpeed: 0.5 },
  },
};

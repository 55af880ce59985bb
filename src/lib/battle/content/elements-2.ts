// The second ruleset: the first, with a specialist for each element, ranks that hold, and features of terrain.
import type { Ruleset, UnitKind } from '../rules/engine';
import { damage, heal, signalledEvery, status, throwBack } from './abilities';
import { ELEMENTS_1 } from './elements-1';

// prettier-ignore
export const SPECIALISTS: readonly UnitKind[] = [
  {
    id: 'herbalist', element: 'wood', cost: 200, radius: 14, keepsAway: 110,
    figures: { health: 700, hit: 8, range: 150, speed: 30 },
    abilities: [{
      id: 'remedy', when: { ...signalledEvery(2), untilRage: true },
      then: { at: 'mostHurtAlly', within: 200, does: [heal(160)] },
    }],
  },
  {
    id: 'firecracker', element: 'fire', cost: 300, radius: 14, keepsAway: 110,
    figures: { health: 700, hit: 10, range: 200, speed: 30 },
    abilities: [{
      id: 'blast', when: signalledEvery(3),
      then: { at: 'thickestCrowd', within: 260, stays: true, reaches: 'foes', radius: 45, does: [damage(110)] },
    }],
  },
  {
    id: 'lion', element: 'earth', cost: 300, radius: 16, blowCap: 35,
    figures: { health: 2000, hit: 16, range: 55, speed: 40 },
    abilities: [{
      id: 'roar', when: signalledEvery(4),
      then: { at: 'self', within: 130, reaches: 'foes', radius: 110, does: [{ type: 'draw', ticks: 90 }] },
    }],
  },
  {
    id: 'blade', element: 'metal', cost: 250, radius: 14,
    figures: { health: 1300, hit: 48, range: 45, speed: 70 },
    abilities: [{
      id: 'leap', when: { ...signalledEvery(4), once: true },
      then: { at: 'farthestFoe', does: [{ type: 'leap' }, damage(550)] },
    }],
  },
  {
    id: 'wave', element: 'water', cost: 350, radius: 14,
    figures: { health: 1400, hit: 26, range: 70, speed: 45 },
    abilities: [{
      id: 'surge', when: signalledEvery(4),
      then: {
        at: 'target', within: 120, reaches: 'foes', radius: 60,
        does: [damage(130), throwBack(60), status('parted', 4)],
      },
    }],
  },
];

export const ELEMENTS_2: Ruleset = {
  ...ELEMENTS_1,
  id: 'elements-2',
  kinds: [...ELEMENTS_1.kinds, ...SPECIALISTS],
  numbers: {
    ...ELEMENTS_1.numbers,
    ranks: { pace: 30, breakAt: 100, until: 360, attackerGivesWay: 0.25, backingSpeed: 0.6 },
  },
  features: {
    thicket: { spares: 'wood', speed: 0.4 },
    embers: { spares: 'fire', burn: 80 },
    terrace: { holds: true, range: 25, taken: 0.65 },
    ice: { spares: 'water', grip: 0.4, hit: 0.65 },
  },
};

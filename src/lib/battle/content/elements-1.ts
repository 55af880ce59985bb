// The first ruleset. It is released, so nothing here may change: golden replays guard every number.
import type { Ruleset, UnitKind } from '../rules/engine';
import { damage, heal, onHit, signalledEvery, status, throwBack } from './abilities';

// prettier-ignore
const SPIRITS: UnitKind[] = [
  {
    id: 'wood', element: 'wood', cost: 100, radius: 14, hunts: 'water',
    figures: { health: 800, hit: 18, range: 75, speed: 30 },
    abilities: [onHit('slow', status('slowed', 1.5))],
  },
  {
    id: 'fire', element: 'fire', cost: 250, radius: 14, hunts: 'wood',
    figures: { health: 1500, hit: 50, range: 55, speed: 60 },
    abilities: [],
  },
  {
    id: 'earth', element: 'earth', cost: 200, radius: 14, hunts: 'water',
    figures: { health: 1500, hit: 27, range: 75, speed: 30 },
    abilities: [onHit('weaken', status('weakened', 1.5), ['water', 'fire'])],
  },
  {
    id: 'metal', element: 'metal', cost: 150, radius: 14, guards: 'water',
    figures: { health: 1350, hit: 21, range: 62, speed: 50 },
    abilities: [onHit('weaken', status('weakened', 1.5), ['wood'])],
  },
  {
    id: 'water', element: 'water', cost: 300, radius: 14, hunts: 'fire',
    figures: { health: 1500, hit: 57, range: 62, speed: 60 },
    abilities: [],
  },
];

/** A guardian is its element's spirit, grown, and with a power. */
function guardian(spirit: UnitKind, own: Pick<UnitKind, 'id' | 'figures' | 'abilities'>): UnitKind {
  return {
    ...spirit,
    ...own,
    guardian: true,
    radius: 24,
    abilities: [...own.abilities, ...spirit.abilities],
  };
}

const [WOOD, FIRE, EARTH, METAL, WATER] = SPIRITS;

// prettier-ignore
const GUARDIANS: UnitKind[] = [
  guardian(WOOD, {
    id: 'goumang', figures: { health: 4500, hit: 50, range: 75, speed: 10 },
    abilities: [{
      id: 'renewal', when: { ...signalledEvery(3), untilRage: true },
      then: { at: 'self', reaches: 'allies', radius: 120, does: [heal(500)] },
    }],
  }),
  guardian(FIRE, {
    id: 'zhurong', figures: { health: 5000, hit: 70, range: 65, speed: 30 },
    abilities: [{
      id: 'skyfire', when: signalledEvery(4),
      then: { at: 'thickestCrowd', stays: true, reaches: 'foes', radius: 55, does: [damage(300)] },
    }],
  }),
  guardian(EARTH, {
    id: 'houtu', figures: { health: 7000, hit: 60, range: 75, speed: 20 },
    abilities: [{
      id: 'quake', when: signalledEvery(4),
      then: { at: 'self', reaches: 'foes', radius: 66, does: [damage(450), throwBack(50)] },
    }],
  }),
  guardian(METAL, {
    id: 'rushou', figures: { health: 6000, hit: 60, range: 65, speed: 30 },
    abilities: [{ id: 'axe', when: signalledEvery(4), then: { at: 'farthestFoe', does: [damage(1500)] } }],
  }),
  guardian(WATER, {
    id: 'xuanming', figures: { health: 6000, hit: 80, range: 70, speed: 30 },
    abilities: [{
      id: 'frost', when: signalledEvery(5),
      then: { at: 'self', reaches: 'foes', radius: 150, sparesFed: true, does: [status('frozen', 3)] },
    }],
  }),
];

export const ELEMENTS_1: Ruleset = {
  id: 'elements-1',
  kinds: [...SPIRITS, ...GUARDIANS],
  floors: { standard: { width: 360, height: 560 }, sandbox: { width: 720, height: 1120 } },
  numbers: {
    edgeMargin: 14,
    lookEvery: 10,
    huntedDistance: 0.5,
    allyReach: 90,
    ticksToTopSpeed: 8,
    rangeSlack: 8,
    hitEvery: 15,
    onOvercome: 1.5,
    onOvercomer: 0.75,
    onFeeder: 1.2,
    splash: 0.1,
    slowedSpeed: 0.6,
    weakenedHit: 0.8,
    fedHit: 1.3,
    fedHealPerSecond: 0.005,
    favouredHit: 1.6,
    favourLasts: 360,
    rageAfter: 660,
    ragePerSecond: 0.35,
    timeLimit: 1800,
    giveWay: 0.25,
  },
};

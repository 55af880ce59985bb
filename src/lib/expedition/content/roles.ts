// The units of the first ruleset, before their rank's might. Times are in ticks, 30 to the second.
import type { Action, Trigger } from '../../battle/rules/engine';
import type { Role, Rules } from '../rules/ruleset';

const signalledEvery = (ticks: number): Trigger => ({ on: 'tick', every: ticks, warning: 20 });
const damage = (hits: number): Action => ({ type: 'damage', amount: hits, per: 'hit' });
const heal = (hits: number): Action => ({ type: 'heal', amount: hits, per: 'hit' });

/** A master is the specialist at a higher rank. */
const ladder = (spirit: Role, specialist: Role, guardian: Role): Role[] => [
  spirit,
  specialist,
  specialist,
  guardian,
];

// prettier-ignore
export const ROLES: Rules['roles'] = {
  wood: ladder(
    { drawnAs: 'wood', figures: { health: 560, hit: 30, range: 85, speed: 70 }, abilities: [] },
    {
      drawnAs: 'herbalist', keepsAway: 90, figures: { health: 480, hit: 18, range: 150, speed: 60 },
      abilities: [{
        id: 'remedy', when: { ...signalledEvery(45), untilRage: true },
        then: { at: 'mostHurtAlly', within: 200, does: [heal(3)] },
      }],
    },
    {
      drawnAs: 'goumang', figures: { health: 560, hit: 25, range: 85, speed: 55 },
      abilities: [{
        id: 'renewal', when: { ...signalledEvery(75), untilRage: true },
        then: { at: 'self', reaches: 'allies', radius: 120, does: [heal(1)] },
      }],
    },
  ),
  fire: ladder(
    { drawnAs: 'fire', figures: { health: 480, hit: 38, range: 60, speed: 90 }, abilities: [] },
    {
      drawnAs: 'firecracker', keepsAway: 90, figures: { health: 420, hit: 16, range: 190, speed: 60 },
      abilities: [{
        id: 'blast', when: signalledEvery(60),
        then: { at: 'thickestCrowd', within: 260, stays: true, reaches: 'foes', radius: 45, does: [damage(2.5)] },
      }],
    },
    {
      drawnAs: 'zhurong', figures: { health: 500, hit: 28, range: 70, speed: 65 },
      abilities: [{
        id: 'skyfire', when: signalledEvery(90),
        then: { at: 'thickestCrowd', stays: true, reaches: 'foes', radius: 55, does: [damage(1.5)] },
      }],
    },
  ),
  earth: ladder(
    { drawnAs: 'earth', figures: { health: 800, hit: 22, range: 65, speed: 70 }, abilities: [] },
    {
      drawnAs: 'lion', figures: { health: 1000, hit: 19, range: 60, speed: 80 },
      abilities: [{
        id: 'roar', when: signalledEvery(75),
        then: { at: 'self', within: 130, reaches: 'foes', radius: 110, does: [{ type: 'draw', ticks: 50 }] },
      }],
    },
    {
      drawnAs: 'houtu', figures: { health: 750, hit: 20, range: 75, speed: 55 },
      abilities: [{
        id: 'quake', when: signalledEvery(90),
        then: { at: 'self', within: 90, reaches: 'foes', radius: 75, does: [damage(1.5), { type: 'throw', distance: 50 }] },
      }],
    },
  ),
  metal: ladder(
    { drawnAs: 'metal', figures: { health: 680, hit: 27, range: 62, speed: 80 }, abilities: [] },
    {
      drawnAs: 'blade', figures: { health: 560, hit: 32, range: 55, speed: 100 },
      abilities: [{
        id: 'leap', when: { ...signalledEvery(60), once: true },
        then: { at: 'farthestFoe', does: [{ type: 'leap' }, damage(3)] },
      }],
    },
    {
      drawnAs: 'rushou', figures: { health: 620, hit: 25, range: 70, speed: 65 },
      abilities: [{ id: 'axe', when: signalledEvery(90), then: { at: 'farthestFoe', does: [damage(3)] } }],
    },
  ),
  water: ladder(
    { drawnAs: 'water', figures: { health: 620, hit: 30, range: 65, speed: 85 }, abilities: [] },
    {
      drawnAs: 'wave', figures: { health: 640, hit: 25, range: 70, speed: 80 },
      abilities: [{
        id: 'surge', when: signalledEvery(90),
        then: {
          at: 'target', within: 120, reaches: 'foes', radius: 55,
          does: [damage(1.5), { type: 'throw', distance: 45 }, { type: 'status', status: 'parted', ticks: 60 }],
        },
      }],
    },
    {
      drawnAs: 'xuanming', figures: { health: 600, hit: 28, range: 72, speed: 65 },
      abilities: [{
        id: 'frost', when: signalledEvery(105),
        then: { at: 'self', reaches: 'foes', radius: 150, sparesFed: true, does: [{ type: 'status', status: 'frozen', ticks: 45 }] },
      }],
    },
  ),
};

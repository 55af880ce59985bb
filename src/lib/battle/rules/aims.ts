// Whom an ability marks. What many owners would each work out is surveyed once a tick, so a tick's cost
// grows with the number of units and not with its square.
import type { Effect } from './ability';
import { NOBODY, STATE, type Fight } from './fight';
import { comesFirst, gapBetween } from './targeting';

/** The unit that rates highest is marked, and never one that rates −Infinity. */
type Rating = (unit: number) => number;

/** `NOBODY` if there is none to mark. */
export function chooseMark(fight: Fight, owner: number, effect: Effect): number {
  const { at, within } = effect;
  if (at === 'self' || at === 'target') {
    const target = fight.target[owner];
    if (within && gapBetween(fight, owner, target) > within) return NOBODY;
    return at === 'self' ? owner : target;
  }
  const side = at === 'mostHurtAlly' ? fight.side[owner] : 1 - fight.side[owner];
  const rate = ratingOf(fight, owner, side, effect);
  if (!within) return bestOf(fight, shortlist(fight, side, effect, rate), rate, owner);
  const count = fight.grid.near(side, fight.x[owner], fight.y[owner], within);
  return bestOf(fight, fight.grid.found.slice(0, count), rate, owner);
}

function ratingOf(fight: Fight, owner: number, side: number, { at, radius = 0 }: Effect): Rating {
  const { health, maxHealth, grid, x, y } = fight;
  if (at === 'weakestFoe') return (foe) => -health[foe];
  if (at === 'farthestFoe') return (foe) => gapBetween(fight, owner, foe);
  if (at === 'mostHurtAlly') return (ally) => maxHealth[ally] - health[ally] || -Infinity;
  const crowds = survey(fight, `crowds ${radius}`, () => new Array<number>(fight.count));
  return (foe) => (crowds[foe] ??= grid.near(side, x[foe], y[foe], radius));
}

/** The few of a side among whom the mark must be, whoever the owner is. */
function shortlist(fight: Fight, side: number, { at, radius }: Effect, rate: Rating): number[] {
  return survey(fight, `${at} ${side} ${radius}`, () => {
    const units: number[] = [];
    for (let i = 0; i < fight.count; i++)
      if (fight.side[i] === side && fight.state[i] !== STATE.dead) units.push(i);
    if (at === 'farthestFoe') return outlineOf(fight, units);
    // The runner-up serves an owner that is itself the best.
    const best = bestOf(fight, units, rate, NOBODY);
    return [best, bestOf(fight, units, rate, best)].filter((unit) => unit !== NOBODY);
  });
}

function survey(fight: Fight, name: string, work: () => number[]): number[] {
  const known = fight.surveys.get(name);
  if (known?.tick === fight.tick) return known.values;
  const values = work();
  fight.surveys.set(name, { tick: fight.tick, values });
  return values;
}

function bestOf(fight: Fight, units: ArrayLike<number>, rate: Rating, except: number): number {
  let best = NOBODY;
  let most = -Number.MAX_VALUE;
  for (let k = 0; k < units.length; k++) {
    const rating = units[k] === except ? -Infinity : rate(units[k]);
    if (rating < most) continue;
    if (rating > most || comesFirst(fight, units[k], best)) best = units[k];
    most = rating;
  }
  return best;
}

/** The convex hull, by the monotone chain. The farthest unit from any point is on it. */
function outlineOf({ x, y }: Fight, units: number[]): number[] {
  units.sort((a, b) => x[a] - x[b] || y[a] - y[b]);
  const bend = (a: number, b: number, c: number): number =>
    (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
  return [1, -1].flatMap((way) => {
    const chain: number[] = [];
    for (const unit of units) {
      while (chain.length > 1 && way * bend(chain[chain.length - 2], chain[chain.length - 1], unit) < 0)
        chain.pop();
      chain.push(unit);
    }
    return chain;
  });
}

import { homeSign, lengthOf } from './arena';
import { ELEMENT_ORDER, feederOf } from './elements';
import { NOBODY, STATE, type Fight } from './fight';

const FEEDERS = ELEMENT_ORDER.map((element) => ELEMENT_ORDER.indexOf(feederOf(element)));

export const gapBetween = ({ x, y }: Fight, a: number, b: number): number =>
  lengthOf(x[a] - x[b], y[a] - y[b]);

/** Settles a tie between two units of one side by where they stand, so that neither order nor side matters. */
export function comesFirst({ x, y, side }: Fight, a: number, b: number): boolean {
  if (x[a] !== x[b]) return x[a] < x[b];
  return y[a] === y[b] ? a < b : (y[a] - y[b]) * homeSign(side[a]) < 0;
}

/** Each unit picks its foe, and whether to walk or attack. */
export function chooseTargets(fight: Fight): void {
  const { state, target, range, drawn, lure, keepsAway } = fight;
  const { lookEvery, rangeSlack } = fight.numbers;
  const looking = fight.tick % lookEvery === 0;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] === STATE.dead) continue;
    const lost = target[i] === NOBODY || state[target[i]] === STATE.dead;
    if (lost) state[i] = STATE.walking;
    if (drawn[i] > 0 && state[lure[i]] === STATE.dead) drawn[i] = 0;
    if (drawn[i] > 0) {
      drawn[i]--;
      target[i] = lure[i];
    } else if (lost || (looking && (state[i] === STATE.walking || keepsAway[i] > 0))) {
      target[i] = chooseTarget(fight, i, lost);
    }
    const reach = range[i] + (state[i] === STATE.attacking ? rangeSlack : 0);
    state[i] = gapBetween(fight, i, target[i]) <= reach ? STATE.attacking : STATE.walking;
  }
}

/** A unit keeps its feeder for as long as it can, so the thread between them does not flicker. */
export function findFeeders(fight: Fight): void {
  const { state, feeder, element } = fight;
  const { allyReach } = fight.numbers;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] === STATE.dead) continue;
    if (fight.parted[i] > 0) {
      feeder[i] = NOBODY;
      continue;
    }
    const ally = feeder[i];
    if (ally !== NOBODY && state[ally] !== STATE.dead && gapBetween(fight, i, ally) <= allyReach) continue;
    feeder[i] = nearestAlly(fight, i, FEEDERS[element[i]]);
  }
}

function chooseTarget(fight: Fight, unit: number, lost: boolean): number {
  const guarded = fight.guards[unit];
  const ward = guarded < 0 ? NOBODY : nearestAlly(fight, unit, guarded);
  const from = ward === NOBODY ? unit : ward;
  // The last target is a good guess at how far to look.
  return nearestFoe(
    fight,
    from,
    fight.hunts[unit],
    lost ? fight.numbers.allyReach : gapBetween(fight, from, fight.target[unit]) + 1,
  );
}

function nearestAlly(fight: Fight, unit: number, element: number): number {
  const { grid } = fight;
  let best = NOBODY;
  let least = Infinity;
  for (let k = grid.near(fight.side[unit], fight.x[unit], fight.y[unit], fight.numbers.allyReach); k--;) {
    const ally = grid.found[k];
    const square = grid.squares[k];
    if (fight.element[ally] !== element || square > least) continue;
    if (square < least || comesFirst(fight, ally, best)) best = ally;
    least = square;
  }
  return best;
}

/** Widens the search until nothing outside it could count as nearer. The other side has a living unit. */
function nearestFoe(fight: Fight, from: number, hunted: number, radius: number): number {
  const { grid } = fight;
  const share = hunted < 0 ? 1 : fight.numbers.huntedDistance;
  for (;;) {
    let best = NOBODY;
    let least = Infinity;
    for (let k = grid.near(1 - fight.side[from], fight.x[from], fight.y[from], radius); k--;) {
      const foe = grid.found[k];
      const square = grid.squares[k] * (fight.element[foe] === hunted ? share * share : 1);
      if (square > least) continue;
      if (square < least || comesFirst(fight, foe, best)) best = foe;
      least = square;
    }
    const needed = Math.sqrt(least) / share;
    if (needed < radius) return best;
    radius = best === NOBODY ? radius * 1.5 : needed + 1;
  }
}

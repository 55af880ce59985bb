import { homeSign, lengthOf } from './arena';
import { STANCE, STATE, type Fight } from './fight';
import { TICKS_PER_SECOND } from './ruleset';
import { gapBetween } from './targeting';

const NO_ROCK = -1;

/** Frees each unit that has marched, or kept its post, for long enough. */
export function breakRanks(fight: Fight): void {
  const { ranks } = fight.numbers;
  if (!ranks || fight.tick > ranks.until) return;
  const { stance, state, target, y } = fight;
  for (let i = 0; i < fight.count; i++) {
    if (stance[i] === STANCE.free || state[i] === STATE.dead) continue;
    const isCalled =
      stance[i] === STANCE.marching
        ? (y[i] - y[target[i]]) * homeSign(fight.side[i]) <= ranks.breakAt
        : fight.taken[i] > 0 || gapBetween(fight, i, target[i]) <= ranks.breakAt;
    if (isCalled || fight.drawn[i] > 0 || fight.tick === ranks.until) stance[i] = STANCE.free;
  }
}

/** Walkers speed up towards their targets, round any rock in the way. The ranged back off, and the rest brake. */
export function steerUnits(fight: Fight): void {
  const { state, stance, x, y, vx, vy, target, speed, keepsAway, underfoot } = fight;
  const { slowedSpeed, ticksToTopSpeed, ranks } = fight.numbers;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] === STATE.dead) continue;
    let wantX = 0;
    let wantY = 0;
    const walks = state[i] === STATE.walking && stance[i] !== STANCE.holding;
    const backs = keepsAway[i] > 0 && gapBetween(fight, i, target[i]) < keepsAway[i];
    if ((walks || backs) && fight.frozen[i] === 0) {
      let pace = speed[i];
      wantX = x[target[i]] - x[i];
      wantY = y[target[i]] - y[i];
      const rock = backs ? NO_ROCK : rockInTheWay(fight, i);
      if (rock !== NO_ROCK) {
        // Along the tangent to the rock.
        const toX = fight.rocks[rock].x - x[i];
        const toY = fight.rocks[rock].y - y[i];
        const clearance = fight.rocks[rock].radius + fight.radius[i];
        const along = Math.sqrt(Math.max(0, toX * toX + toY * toY - clearance * clearance));
        const across = turnRound(fight, i, rock) > 0 ? clearance : -clearance;
        wantX = toX * along - toY * across;
        wantY = toY * along + toX * across;
      }
      if (ranks && backs) pace *= -ranks.backingSpeed;
      else if (ranks && stance[i] === STANCE.marching) {
        pace = Math.min(pace, ranks.pace / TICKS_PER_SECOND);
        if (rock === NO_ROCK) wantX = 0;
      }
      pace *= (fight.slowed[i] > 0 ? slowedSpeed : 1) * (underfoot[i]?.speed ?? 1);
      const scale = pace / (lengthOf(wantX, wantY) || 1);
      wantX *= scale;
      wantY *= scale;
    }
    const changeX = wantX - vx[i];
    const changeY = wantY - vy[i];
    if (changeX === 0 && changeY === 0) continue;
    const grip = (speed[i] / ticksToTopSpeed) * (underfoot[i]?.grip ?? 1);
    const share = Math.min(1, grip / lengthOf(changeX, changeY));
    vx[i] += changeX * share;
    vy[i] += changeY * share;
  }
}

/** Its sign is the way round: the side that the target lies to, or the inner side of a cliff that parts them. */
function turnRound({ rocks, firstCliff, x, y, target, side }: Fight, unit: number, index: number): number {
  const rock = rocks[index];
  const toX = rock.x - x[unit];
  const toY = rock.y - y[unit];
  if (index >= firstCliff && toY * (rock.y - y[target[unit]]) < 0) return rock.x * toY;
  return toX * (y[target[unit]] - y[unit]) - toY * (x[target[unit]] - x[unit]) || homeSign(side[unit]);
}

/** The first rock that a unit would touch on a straight walk to its target. */
function rockInTheWay(fight: Fight, unit: number): number {
  const { x, y, rocks } = fight;
  const pathX = x[fight.target[unit]] - x[unit];
  const pathY = y[fight.target[unit]] - y[unit];
  const square = pathX * pathX + pathY * pathY;
  let first = NO_ROCK;
  let least = square;
  for (let r = 0; r < rocks.length; r++) {
    const toX = rocks[r].x - x[unit];
    const toY = rocks[r].y - y[unit];
    const ahead = toX * pathX + toY * pathY;
    const aside = toX * pathY - toY * pathX;
    const clearance = rocks[r].radius + fight.radius[unit];
    if (ahead <= 0 || ahead >= least || aside * aside >= clearance * clearance * square) continue;
    first = r;
    least = ahead;
  }
  return first;
}

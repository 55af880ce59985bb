import { homeSign, lengthOf, type Circle } from './arena';
import { STATE, type Fight } from './fight';

/** Walkers speed up towards their targets, round any rock in the way; the rest brake. */
export function steerUnits(fight: Fight): void {
  const { state, x, y, vx, vy, target, speed } = fight;
  const { slowedSpeed, ticksToTopSpeed } = fight.numbers;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] === STATE.dead) continue;
    let wantX = 0;
    let wantY = 0;
    if (state[i] === STATE.walking && fight.frozen[i] === 0) {
      wantX = x[target[i]] - x[i];
      wantY = y[target[i]] - y[i];
      const rock = rockInTheWay(fight, i);
      if (rock) {
        // Along the tangent to the rock, on the side that the target lies to.
        const toX = rock.x - x[i];
        const toY = rock.y - y[i];
        const clearance = rock.radius + fight.radius[i];
        const along = Math.sqrt(Math.max(0, toX * toX + toY * toY - clearance * clearance));
        const turn = toX * wantY - toY * wantX || homeSign(fight.side[i]);
        const across = turn > 0 ? clearance : -clearance;
        wantX = toX * along - toY * across;
        wantY = toY * along + toX * across;
      }
      const scale = (speed[i] * (fight.slowed[i] > 0 ? slowedSpeed : 1)) / (lengthOf(wantX, wantY) || 1);
      wantX *= scale;
      wantY *= scale;
    }
    const changeX = wantX - vx[i];
    const changeY = wantY - vy[i];
    if (changeX === 0 && changeY === 0) continue;
    const share = Math.min(1, speed[i] / ticksToTopSpeed / lengthOf(changeX, changeY));
    vx[i] += changeX * share;
    vy[i] += changeY * share;
  }
}

/** The first rock that a unit would touch on a straight walk to its target. */
function rockInTheWay(fight: Fight, unit: number): Circle | null {
  const { x, y, rocks } = fight;
  const pathX = x[fight.target[unit]] - x[unit];
  const pathY = y[fight.target[unit]] - y[unit];
  const square = pathX * pathX + pathY * pathY;
  let first: Circle | null = null;
  let least = square;
  for (let r = 0; r < rocks.length; r++) {
    const toX = rocks[r].x - x[unit];
    const toY = rocks[r].y - y[unit];
    const ahead = toX * pathX + toY * pathY;
    const aside = toX * pathY - toY * pathX;
    const clearance = rocks[r].radius + fight.radius[unit];
    if (ahead <= 0 || ahead >= least || aside * aside >= clearance * clearance * square) continue;
    first = rocks[r];
    least = ahead;
  }
  return first;
}

import { exact, homeSign, lengthOf } from './arena';
import { STATE, type Fight } from './fight';

/** Notes every touch between two units. Nobody moves until `moveUnits`. */
export function collideUnits(fight: Fight): void {
  const { grid, x, y, side, radius, widest } = fight;
  for (let place = 0; place < grid.living; place++) {
    const i = grid.sorted[place];
    // Each pair once: a unit meets only those sorted after it.
    for (let other = side[i]; other < 2; other++) {
      for (let k = grid.near(other, x[i], y[i], radius[i] + widest, place + 1); k--;)
        touch(fight, i, grid.found[k]);
    }
  }
}

function touch(fight: Fight, a: number, b: number): void {
  const { x, y, vx, vy, pushX, pushY } = fight;
  let dx = x[a] - x[b];
  let dy = y[a] - y[b];
  const gap = lengthOf(dx, dy);
  const overlap = fight.radius[a] + fight.radius[b] - gap;
  if (overlap <= 0) return;
  const { ranks } = fight.numbers;
  if (!ranks && dx * (vx[a] - vx[b]) + dy * (vy[a] - vy[b]) < 0) {
    bump(fight, a, b);
    bump(fight, b, a);
  }
  // From the very same point, allies part sideways and foes towards their own halves.
  if (gap === 0 && fight.side[a] === fight.side[b]) dx = a < b ? 1 : -1;
  else if (gap === 0) dy = homeSign(fight.side[a]);
  const scale = (overlap * fight.numbers.giveWay) / (gap || 1);
  const scaleA = ranks && fight.state[a] === STATE.attacking ? scale * ranks.attackerGivesWay : scale;
  const scaleB = ranks && fight.state[b] === STATE.attacking ? scale * ranks.attackerGivesWay : scale;
  pushX[a] += exact(dx * scaleA);
  pushY[a] += exact(dy * scaleA);
  pushX[b] -= exact(dx * scaleB);
  pushY[b] -= exact(dy * scaleB);
}

function bump(fight: Fight, unit: number, by: number): void {
  fight.bumpX[unit] += exact(fight.vx[by]);
  fight.bumpY[unit] += exact(fight.vy[by]);
  fight.bumps[unit]++;
}

export function moveUnits(fight: Fight): void {
  const { x, y, vx, vy, pushX, pushY, bumpX, bumpY, bumps, radius } = fight;
  for (let i = 0; i < fight.count; i++) {
    if (fight.state[i] === STATE.dead) continue;
    if (bumps[i] > 0) {
      vx[i] = bumpX[i] / bumps[i];
      vy[i] = bumpY[i] / bumps[i];
    }
    x[i] += vx[i] + pushX[i];
    y[i] += vy[i] + pushY[i];
    pushX[i] = pushY[i] = bumpX[i] = bumpY[i] = bumps[i] = 0;
    keepOffRocks(fight, i);
    keepInside(x, vx, i, fight.halfWidth - radius[i]);
    keepInside(y, vy, i, fight.halfHeight - radius[i]);
  }
}

function keepOffRocks({ rocks, x, y, radius, side }: Fight, unit: number): void {
  for (let r = 0; r < rocks.length; r++) {
    const rock = rocks[r];
    const dx = x[unit] - rock.x;
    const dy = y[unit] - rock.y;
    const clearance = rock.radius + radius[unit];
    if (dx * dx + dy * dy >= clearance * clearance) continue;
    const gap = lengthOf(dx, dy);
    x[unit] = rock.x + clearance * (gap ? dx / gap : 0);
    y[unit] = rock.y + clearance * (gap ? dy / gap : homeSign(side[unit]));
  }
}

function keepInside(at: Float64Array, velocity: Float64Array, unit: number, wall: number): void {
  if (Math.abs(at[unit]) <= wall) return;
  const outwards = at[unit] > 0 ? 1 : -1;
  at[unit] = outwards * wall;
  velocity[unit] = -outwards * Math.abs(velocity[unit]);
}

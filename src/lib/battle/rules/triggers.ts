// When abilities fire. What one leads to is counted as the tick ends and fires on the next, so a chain cannot hang.
import { COUNTED } from './ability';
import { chooseMark } from './aims';
import { carryOut } from './effects';
import { emit, EVENT } from './events';
import { isCounted, isRaging, NOBODY, STATE, type Counter, type Fight } from './fight';

/** Counts one of `COUNTED` towards each ability of a unit that waits for it. */
export function count(fight: Fight, unit: number, what: number): void {
  if (!isCounted(fight, what)) return;
  const counters = fight.counters[unit];
  for (let c = 0; c < counters.length; c++) if (counters[c].counts === what) countDown(fight, counters[c]);
}

/** Counts each fall of this tick for the foe who caused it and the allies who saw it. */
export function countFalls(fight: Fight, fallen: readonly number[]): void {
  if (!isCounted(fight, COUNTED.kill) && !isCounted(fight, COUNTED.neighbourFall)) return;
  const { grid, heaviestFrom } = fight;
  // The units have moved since the tick began.
  grid.rebuild();
  for (const unit of fallen) {
    if (heaviestFrom[unit] !== NOBODY) count(fight, heaviestFrom[unit], COUNTED.kill);
    for (let k = grid.near(fight.side[unit], fight.x[unit], fight.y[unit], fight.numbers.allyReach); k--;) {
      count(fight, grid.found[k], COUNTED.neighbourFall);
    }
  }
}

/** Timers count the tick, and then all that is due fires. */
export function useAbilities(fight: Fight): void {
  const { timers, due, state } = fight;
  for (let t = 0; t < timers.length; t++) {
    const timer = timers[t];
    if (state[timer.owner] === STATE.dead) continue;
    if (timer.ability.when.warning) chargePower(fight, timer);
    else if (timer.counts === COUNTED.tick || fight.feeder[timer.owner] !== NOBODY) countDown(fight, timer);
  }
  for (let counter = due.pop(); counter; counter = due.pop()) {
    const { owner, ability, index } = counter;
    counter.isDue = false;
    if (state[owner] === STATE.dead) continue;
    const mark = chooseMark(fight, owner, ability.then);
    if (mark === NOBODY) continue;
    if (!ability.quiet) emit(fight, EVENT.ability, owner, mark, index);
    carryOut(fight, owner, ability.then, mark, fight.x[mark], fight.y[mark]);
  }
}

/** A counter that has fired its one time stays at 0. */
function countDown(fight: Fight, counter: Counter): void {
  const { every, once, untilRage } = counter.ability.when;
  if (counter.left === 0 || (untilRage && isRaging(fight)) || --counter.left > 0) return;
  if (!once) counter.left = every;
  if (!counter.isDue) fight.due.push(counter);
  counter.isDue = true;
}

/** A power counts down, marks its aim ahead of time, and fires. One that has warned is not stopped by the rage. */
function chargePower(fight: Fight, { owner, ability, index }: Counter): void {
  const { nextPower, marked, aimX, aimY } = fight;
  const { when, then } = ability;
  if (nextPower[owner] === 0 || (when.untilRage && isRaging(fight) && marked[owner] === NOBODY)) return;
  const warns = --nextPower[owner] === when.warning;
  if (warns) {
    marked[owner] = chooseMark(fight, owner, then);
    if (marked[owner] === NOBODY) {
      nextPower[owner] += fight.numbers.lookEvery;
      return;
    }
    emit(fight, EVENT.warning, owner, NOBODY, index);
  }
  if (warns || (marked[owner] !== NOBODY && !then.stays)) {
    aimX[owner] = fight.x[marked[owner]];
    aimY[owner] = fight.y[marked[owner]];
  }
  if (nextPower[owner] > 0) return;
  emit(fight, EVENT.power, owner, NOBODY, index);
  carryOut(fight, owner, then, marked[owner], aimX[owner], aimY[owner]);
  if (!when.once) nextPower[owner] = when.every;
  marked[owner] = NOBODY;
}

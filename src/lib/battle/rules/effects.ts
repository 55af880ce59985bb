// What abilities do. Each reads the units as the tick found them, so the order in which they fire does not matter.
import { COUNTED, type Action, type Amount, type Effect, type Status } from './ability';
import { exact } from './arena';
import { emit, EVENT } from './events';
import { isCounted, isRaging, NOBODY, STATE, type Fight } from './fight';
import { comesFirst, gapBetween } from './targeting';

/** Does an effect to the marked unit, or to those round the point that is aimed at. */
export function carryOut(
  fight: Fight,
  owner: number,
  effect: Effect,
  mark: number,
  x: number,
  y: number,
): void {
  if (!effect.reaches) {
    if (fight.state[mark] !== STATE.dead) reach(fight, owner, effect, mark);
    return;
  }
  const { grid } = fight;
  const side = effect.reaches === 'allies' ? fight.side[owner] : 1 - fight.side[owner];
  for (let k = grid.near(side, x, y, effect.radius ?? 0); k--;) {
    if (grid.found[k] !== owner) reach(fight, owner, effect, grid.found[k]);
  }
}

function reach(fight: Fight, owner: number, { only, sparesFed, does }: Effect, unit: number): void {
  if (only && !only.includes(fight.kinds[unit].element)) return;
  if (sparesFed && fight.feeder[unit] !== NOBODY) return;
  for (let a = 0; a < does.length; a++) act(fight, owner, does[a], unit);
}

function act(fight: Fight, owner: number, action: Action, unit: number): void {
  switch (action.type) {
    case 'status':
      return inflict(fight, owner, unit, action.status, action.ticks);
    case 'damage':
      return damage(fight, owner, unit, softened(fight, unit, amountOf(fight, owner, action)));
    case 'heal':
      return heal(fight, owner, unit, amountOf(fight, owner, action), action.overflows);
    case 'shield':
      return shield(fight, owner, unit, amountOf(fight, owner, action));
    case 'strengthen':
      fight.hit[unit] += amountOf(fight, owner, action);
      return;
    case 'throw':
      return throwBack(fight, owner, unit, action.distance);
    case 'draw':
      emit(fight, EVENT.draw, owner, unit, action.ticks);
      return draw(fight, owner, unit, action.ticks);
    case 'leap':
      return leap(fight, owner, unit);
    default:
      return action satisfies never;
  }
}

const amountOf = (fight: Fight, owner: number, { amount, per }: Amount): number =>
  exact(per ? amount * fight.kinds[owner].figures[per] : amount);

/** A freeze stops its victim in this very tick. The rest take hold as the tick ends. */
function inflict(fight: Fight, owner: number, unit: number, status: Status, ticks: number): void {
  const left = status === 'frozen' ? fight.frozen : fight.inflicted[status];
  left[unit] = Math.max(left[unit], ticks);
  if (status === 'frozen') emit(fight, EVENT.freeze, owner, unit, ticks);
  if (status === 'parted') emit(fight, EVENT.part, owner, unit, ticks);
}

/** Of two lures in one tick, the nearer stands. */
function draw(fight: Fight, lure: number, unit: number, ticks: number): void {
  if (fight.side[lure] === fight.side[unit]) return;
  if (fight.drawnAt[unit] === fight.tick) {
    const rival = fight.lure[unit];
    const lead = gapBetween(fight, unit, rival) - gapBetween(fight, unit, lure);
    if (lead < 0 || (lead === 0 && comesFirst(fight, rival, lure))) return;
  }
  fight.lure[unit] = lure;
  fight.drawn[unit] = ticks;
  fight.drawnAt[unit] = fight.tick;
}

/** The leap is a push, so that nobody moves before everyone has decided. */
function leap(fight: Fight, owner: number, unit: number): void {
  const gap = gapBetween(fight, owner, unit);
  const share = Math.max(0, gap - fight.radius[owner] - fight.radius[unit]) / (gap || 1);
  fight.pushX[owner] += exact((fight.x[unit] - fight.x[owner]) * share);
  fight.pushY[owner] += exact((fight.y[unit] - fight.y[owner]) * share);
  emit(fight, EVENT.leap, owner, unit, gap);
  draw(fight, unit, owner, 1);
}

/** What is left of a blow after the victim's patch and `blowCap`. */
export function softened(fight: Fight, victim: number, amount: number): number {
  if (!fight.softens) return amount;
  const blow = amount * (fight.underfoot[victim]?.taken ?? 1);
  const { blowCap } = fight.kinds[victim];
  return blowCap && blow > blowCap && !isRaging(fight) ? blowCap : blow;
}

/** Notes damage, from a hit or an ability, for `applyHarm`. */
export function hurt(fight: Fight, unit: number, victim: number, amount: number): void {
  const blow = exact(amount);
  fight.harm[victim] += blow;
  fight.dealt[unit] += blow;
  fight.taken[victim] += blow;
  if (isCounted(fight, COUNTED.kill)) noteBlow(fight, unit, victim, blow);
}

function noteBlow(fight: Fight, unit: number, victim: number, blow: number): void {
  const { heaviestBlow, heaviestFrom } = fight;
  if (blow === 0 || blow < heaviestBlow[victim]) return;
  if (blow > heaviestBlow[victim] || comesFirst(fight, unit, heaviestFrom[victim]))
    heaviestFrom[victim] = unit;
  heaviestBlow[victim] = blow;
}

function damage(fight: Fight, owner: number, unit: number, amount: number): void {
  hurt(fight, owner, unit, amount);
  emit(fight, EVENT.smite, owner, unit, amount);
}

function heal(fight: Fight, owner: number, unit: number, amount: number, overflows = false): void {
  const given = Math.min(amount, fight.maxHealth[unit] - fight.health[unit]);
  fight.healing[unit] += given;
  if (given > 0) emit(fight, EVENT.heal, owner, unit, given);
  if (overflows && given < amount) shield(fight, owner, unit, amount - given);
}

function shield(fight: Fight, owner: number, unit: number, amount: number): void {
  fight.shield[unit] += amount;
  emit(fight, EVENT.shield, owner, unit, amount);
}

/** The one exception to the order not mattering: of two throws in a tick, the later stands. */
function throwBack(fight: Fight, owner: number, unit: number, distance: number): void {
  // The speed from which this unit takes `distance` to stop.
  const speed = Math.sqrt((2 * distance * fight.speed[unit]) / fight.numbers.ticksToTopSpeed);
  const scale = speed / (gapBetween(fight, owner, unit) || 1);
  fight.vx[unit] = (fight.x[unit] - fight.x[owner]) * scale;
  fight.vy[unit] = (fight.y[unit] - fight.y[owner]) * scale;
}

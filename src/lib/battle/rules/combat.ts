import { COUNTED } from './ability';
import { exact } from './arena';
import { hurt, softened } from './effects';
import { ELEMENT_ORDER, overcomeBy } from './elements';
import { emit, EVENT } from './events';
import { isRaging, NOBODY, STATE, type Fight } from './fight';
import { TICKS_PER_SECOND } from './ruleset';
import { count, countFalls } from './triggers';

const OVERCOME = ELEMENT_ORDER.map((element) => ELEMENT_ORDER.indexOf(overcomeBy(element)));

/** Each attacker whose turn it is hits. Nobody is hurt until `applyHarm`. */
export function strikeTargets(fight: Fight): void {
  const { state, frozen, hastened, nextHit } = fight;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] !== STATE.attacking || frozen[i] > 0) continue;
    nextHit[i] -= hastened[i] > 0 ? 2 : 1;
    if (nextHit[i] > 0) continue;
    nextHit[i] += fight.numbers.hitEvery;
    strike(fight, i, fight.target[i]);
  }
}

function strike(fight: Fight, unit: number, victim: number): void {
  const { grid, element } = fight;
  const { splash } = fight.numbers;
  const force = forceOf(fight, unit);
  const factors = fight.factors[element[unit]];
  const factor = factors[element[victim]];
  const overcomes = element[victim] === OVERCOME[element[unit]];
  const blow = softened(fight, victim, force * factor);
  emit(fight, overcomes ? EVENT.overcome : EVENT.hit, unit, victim, blow);
  hurt(fight, unit, victim, blow);
  const isRanged = fight.keepsAway[unit] > 0;
  for (
    let k = isRanged ? 0 : grid.near(fight.side[victim], fight.x[unit], fight.y[unit], fight.range[unit]);
    k--;
  ) {
    const foe = grid.found[k];
    if (foe !== victim) hurt(fight, unit, foe, softened(fight, foe, force * factors[element[foe]] * splash));
  }
  count(fight, unit, COUNTED.hit);
  if (overcomes) count(fight, unit, COUNTED.overcome);
  count(fight, victim, COUNTED.struck);
}

function forceOf(fight: Fight, unit: number): number {
  const { numbers } = fight;
  const rageSeconds = Math.max(0, fight.tick - numbers.rageAfter) / TICKS_PER_SECOND;
  return (
    fight.hit[unit] *
    (fight.feeder[unit] === NOBODY ? 1 : numbers.fedHit) *
    (fight.weakened[unit] > 0 ? numbers.weakenedHit : 1) *
    (fight.favoured[unit] > 0 ? numbers.favouredHit : 1) *
    (fight.underfoot[unit]?.hit ?? 1) *
    (1 + numbers.ragePerSecond * rageSeconds)
  );
}

/** Statuses and favour wear off by a tick, and this tick's take hold. */
export function updateStatuses(fight: Fight): void {
  const { state, slowed, weakened, hastened, parted, favoured, frozen, inflicted } = fight;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] === STATE.dead) continue;
    renew(slowed, inflicted.slowed, i);
    renew(weakened, inflicted.weakened, i);
    renew(hastened, inflicted.hastened, i);
    renew(parted, inflicted.parted, i);
    if (favoured[i] > 0) favoured[i]--;
    if (frozen[i] > 0) frozen[i]--;
  }
}

function renew(left: Int32Array, inflicted: Int32Array, unit: number): void {
  left[unit] = Math.max(left[unit] - 1, inflicted[unit]);
  inflicted[unit] = 0;
}

/** Applied after everyone has decided, or the side that is listed first wins every even fight. */
export function applyHarm(fight: Fight): void {
  const { state, health, maxHealth, harm, healing, shield, sideHealth } = fight;
  const fedShare = isRaging(fight) ? 0 : fight.numbers.fedHealPerSecond / TICKS_PER_SECOND;
  const fallen: number[] = [];
  sideHealth[0] = sideHealth[1] = 0;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] === STATE.dead) continue;
    if (shield[i] > 0) {
      const absorbed = Math.min(shield[i], harm[i]);
      shield[i] -= absorbed;
      harm[i] -= absorbed;
    }
    const before = health[i];
    const healed = healing[i] + (fight.feeder[i] === NOBODY ? 0 : exact(maxHealth[i] * fedShare));
    const after = before + healed - harm[i];
    health[i] = after < 0 ? 0 : after > maxHealth[i] ? maxHealth[i] : after;
    sideHealth[fight.side[i]] += health[i];
    harm[i] = healing[i] = fight.heaviestBlow[i] = 0;
    if (2 * after < maxHealth[i] && 2 * before >= maxHealth[i]) count(fight, i, COUNTED.belowHalf);
    if (after > 0) continue;
    state[i] = STATE.dead;
    fight.target[i] = fight.feeder[i] = NOBODY;
    emit(fight, EVENT.death, i);
    fallen.push(i);
  }
  if (fallen.length > 0) countFalls(fight, fallen);
}

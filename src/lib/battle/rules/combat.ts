import { lengthOf } from './arena';
import { ELEMENT_ORDER, ELEMENTS, hitFactor, type Element } from './elements';
import { emit, EVENT } from './events';
import { NOBODY, STATE, type Fight } from './fight';
import { exact, RULES } from './numbers';

const SLOW = 1;
const WEAKEN = 2;

const byPair = (read: (attacker: Element, victim: Element) => number): number[][] =>
  ELEMENT_ORDER.map((attacker) => ELEMENT_ORDER.map((victim) => read(attacker, victim)));

const FACTORS = byPair(hitFactor);
const EFFECTS = byPair(
  (attacker, victim) =>
    (ELEMENTS[attacker].slows ? SLOW : 0) | (ELEMENTS[attacker].weakens?.includes(victim) ? WEAKEN : 0),
);

export const isRaging = (fight: Fight): boolean => fight.tick >= RULES.rageAfter;

export function favourUnits(fight: Fight): void {
  for (let g = 0; g < fight.grounds.length; g++) {
    const { x, y, radius, element } = fight.grounds[g];
    const favourite = ELEMENT_ORDER.indexOf(element);
    for (let i = 0; i < fight.count; i++) {
      if (fight.element[i] === favourite && lengthOf(fight.x[i] - x, fight.y[i] - y) <= radius) {
        fight.favoured[i] = RULES.favourLasts;
      }
    }
  }
}

/** Each attacker whose turn it is hits. Nobody is hurt until `applyHarm`. */
export function strikeTargets(fight: Fight): void {
  const { state, frozen, nextHit } = fight;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] !== STATE.attacking || frozen[i] > 0 || --nextHit[i] > 0) continue;
    nextHit[i] = RULES.hitEvery;
    strike(fight, i, fight.target[i]);
  }
}

function strike(fight: Fight, unit: number, victim: number): void {
  const { grid, element } = fight;
  const force = forceOf(fight, unit);
  const factors = FACTORS[element[unit]];
  const factor = factors[element[victim]];
  emit(fight, factor === RULES.onOvercome ? EVENT.overcome : EVENT.hit, unit, victim, force * factor);
  hurt(fight, unit, victim, force * factor);
  fight.inflicted[victim] |= EFFECTS[element[unit]][element[victim]];
  for (let k = grid.near(fight.side[victim], fight.x[unit], fight.y[unit], fight.range[unit]); k--;) {
    const foe = grid.found[k];
    if (foe !== victim) hurt(fight, unit, foe, force * factors[element[foe]] * RULES.splash);
  }
}

function forceOf(fight: Fight, unit: number): number {
  const rageSeconds = Math.max(0, fight.tick - RULES.rageAfter) / RULES.ticksPerSecond;
  return (
    fight.hit[unit] *
    (fight.feeder[unit] === NOBODY ? 1 : RULES.fedHit) *
    (fight.weakened[unit] > 0 ? RULES.weakenedHit : 1) *
    (fight.favoured[unit] > 0 ? RULES.favouredHit : 1) *
    (1 + RULES.ragePerSecond * rageSeconds)
  );
}

export function hurt(fight: Fight, unit: number, victim: number, amount: number): void {
  const damage = exact(amount);
  fight.harm[victim] += damage;
  fight.dealt[unit] += damage;
  fight.taken[victim] += damage;
}

/** Applied after everyone has decided, or the side that is listed first wins every even fight. */
export function applyHarm(fight: Fight): void {
  const { state, health, maxHealth, harm, inflicted, slowed, weakened, favoured, frozen, sideHealth } = fight;
  const healing = isRaging(fight) ? 0 : RULES.fedHealPerSecond / RULES.ticksPerSecond;
  sideHealth[0] = sideHealth[1] = 0;
  for (let i = 0; i < fight.count; i++) {
    if (state[i] === STATE.dead) continue;
    const healed = fight.feeder[i] === NOBODY ? 0 : exact(maxHealth[i] * healing);
    health[i] = Math.max(0, Math.min(maxHealth[i], health[i] + healed - harm[i]));
    sideHealth[fight.side[i]] += health[i];
    slowed[i] = inflicted[i] & SLOW ? RULES.effectLasts : Math.max(0, slowed[i] - 1);
    weakened[i] = inflicted[i] & WEAKEN ? RULES.effectLasts : Math.max(0, weakened[i] - 1);
    if (favoured[i] > 0) favoured[i]--;
    if (frozen[i] > 0) frozen[i]--;
    harm[i] = inflicted[i] = 0;
    if (health[i] > 0) continue;
    state[i] = STATE.dead;
    fight.target[i] = fight.feeder[i] = NOBODY;
    emit(fight, EVENT.death, i);
  }
}

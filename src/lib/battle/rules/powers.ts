import { hurt, isRaging } from './combat';
import { ELEMENT_ORDER } from './elements';
import { emit, EVENT } from './events';
import { NOBODY, STATE, type Fight } from './fight';
import { GUARDIANS, QUAKE_THROW, type GuardianKind, type Power } from './guardians';
import { RULES } from './numbers';
import { comesFirst, gapBetween } from './targeting';

interface Way {
  /** The foe that rates highest is marked. Without a rating the guardian marks itself. */
  rate?(fight: Fight, guardian: number, foe: number, power: Power): number;
  /** `spot` stays where it was marked, and `one` reaches only the marked unit. Other marks follow their unit. */
  covers: 'allies' | 'foes' | 'spot' | 'one';
  reach(fight: Fight, guardian: number, unit: number, power: Power): void;
}

const WAYS: Record<GuardianKind, Way> = {
  goumang: { covers: 'allies', reach: heal },
  zhurong: { covers: 'spot', reach: smite, rate: crowdRound },
  houtu: { covers: 'foes', reach: quake },
  rushou: { covers: 'one', reach: smite, rate: gapBetween },
  xuanming: { covers: 'foes', reach: freeze },
};

/** Each guardian counts down, marks its aim a second ahead, and fires. */
export function usePowers(fight: Fight): void {
  const { nextPower, marked } = fight;
  for (let g = 0; g < fight.guardians.length; g++) {
    const i = fight.guardians[g];
    const { kind, power } = GUARDIANS[ELEMENT_ORDER[fight.element[i]]];
    const way = WAYS[kind];
    if (fight.state[i] === STATE.dead || (way.reach === heal && isRaging(fight) && marked[i] === NOBODY))
      continue;
    const warning = --nextPower[i] === RULES.powerWarning;
    if (warning) {
      marked[i] = chooseMark(fight, i, way, power);
      emit(fight, EVENT.warning, i);
    }
    if (warning || (marked[i] !== NOBODY && way.covers !== 'spot')) {
      fight.aimX[i] = fight.x[marked[i]];
      fight.aimY[i] = fight.y[marked[i]];
    }
    if (nextPower[i] > 0) continue;
    fire(fight, i, way, power);
    nextPower[i] = power.every * RULES.ticksPerSecond;
    marked[i] = NOBODY;
  }
}

function chooseMark(fight: Fight, guardian: number, { rate }: Way, power: Power): number {
  let best = guardian;
  let most = -1;
  for (let foe = 0; rate && foe < fight.count; foe++) {
    if (fight.side[foe] === fight.side[guardian] || fight.state[foe] === STATE.dead) continue;
    const rating = rate(fight, guardian, foe, power);
    if (rating < most) continue;
    if (rating > most || comesFirst(fight, foe, best)) best = foe;
    most = rating;
  }
  return best;
}

function fire(fight: Fight, guardian: number, { covers, reach }: Way, power: Power): void {
  const side = covers === 'allies' ? fight.side[guardian] : 1 - fight.side[guardian];
  emit(fight, EVENT.power, guardian);
  for (let k = fight.grid.near(side, fight.aimX[guardian], fight.aimY[guardian], power.radius); k--;) {
    const unit = fight.grid.found[k];
    if (covers === 'one' ? unit === fight.marked[guardian] : unit !== guardian)
      reach(fight, guardian, unit, power);
  }
}

function crowdRound(fight: Fight, _guardian: number, foe: number, { radius }: Power): number {
  return fight.grid.near(fight.side[foe], fight.x[foe], fight.y[foe], radius);
}

function heal(fight: Fight, guardian: number, ally: number, { amount }: Power): void {
  const given = Math.min(amount, fight.maxHealth[ally] - fight.health[ally]);
  fight.harm[ally] -= given;
  if (given > 0) emit(fight, EVENT.heal, guardian, ally, given);
}

function smite(fight: Fight, guardian: number, foe: number, { amount }: Power): void {
  hurt(fight, guardian, foe, amount);
  emit(fight, EVENT.smite, guardian, foe, amount);
}

function quake(fight: Fight, guardian: number, foe: number, power: Power): void {
  smite(fight, guardian, foe, power);
  // The speed from which this unit takes `QUAKE_THROW` to stop.
  const speed = Math.sqrt((2 * QUAKE_THROW * fight.speed[foe]) / RULES.ticksToTopSpeed);
  const scale = speed / (gapBetween(fight, guardian, foe) || 1);
  fight.vx[foe] = (fight.x[foe] - fight.x[guardian]) * scale;
  fight.vy[foe] = (fight.y[foe] - fight.y[guardian]) * scale;
}

function freeze(fight: Fight, guardian: number, foe: number, { amount }: Power): void {
  if (fight.feeder[foe] !== NOBODY) return;
  fight.frozen[foe] = amount * RULES.ticksPerSecond;
  emit(fight, EVENT.freeze, guardian, foe, fight.frozen[foe]);
}

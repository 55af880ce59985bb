import { EVENT, type Ability, type Point } from '../rules/engine';
import { abilityLookOf } from './ability-looks';
import { REMAINS } from './element-looks';
import { ARRIVAL } from './entrances';
import { forEachEvent } from './frame';
import type { Burst, Particles } from './particles';
import { TONE } from './sprites';
import type { ShownUnit, StageState } from './state';
import { CHEST } from './strikes';

const SPARK: Burst = {
  shape: 'spark',
  count: 1,
  size: 1,
  life: 0.16,
  speed: 0,
  lift: 0,
  gravity: 0,
  spin: 4,
};
const CHIPS: Burst = { count: 3, size: 0.45, life: 0.35, speed: 110, lift: 30, gravity: 120, spin: 8 };
const DUST: Burst = {
  shape: 'smoke',
  count: 12,
  size: 1.2,
  life: 0.6,
  speed: 170,
  lift: 0,
  gravity: 0,
  spin: 2,
};

const STILL = { count: 1, speed: 0, gravity: 0, spin: 0 };
const FLASH: Burst = { ...STILL, size: 1.1, life: 0.35, lift: 0 };
const SIGN: Burst = { ...STILL, size: 1.15, life: 0.8, lift: 22 };
const SCORCH: Burst = { ...STILL, shape: 'flame', count: 2, size: 1.2, life: 0.49, speed: 20, lift: 40 };

/** The events that put a number on a unit. */
const TONES: Record<number, number> = {
  [EVENT.hit]: TONE.plain,
  [EVENT.overcome]: TONE.overcome,
  [EVENT.shield]: TONE.shield,
  [EVENT.heal]: TONE.heal,
  [EVENT.smite]: TONE.ability,
};

/** A lesser ability's burst, as a share of a guardian's. */
const LESSER = { count: 0.3, size: 0.55 };
const LEAST_RADIUS = 20;

const lesser = (burst: Burst): Burst => ({
  ...burst,
  count: Math.ceil(burst.count * LESSER.count),
  size: burst.size * LESSER.size,
});

/** Seconds before a unit under many blows flashes again, or shows another number. */
const REST = { flash: 0.45, plain: 0.9, overcome: 0.7 };

/** Turns the events of the last frame into flashes, numbers and flying pieces. */
export function showEvents(state: StageState, particles: Particles, numbers: boolean): void {
  const { units, frame, clock, spread } = state;
  forEachEvent(frame, (event, index, other, amount) => {
    const unit = units[index];
    if (event in TONES) {
      showBlow(state, particles, TONES[event], unit, units[other], numbers ? amount : 0);
    } else if (event === EVENT.death) {
      unit.fellAt = clock;
      particles.throw(REMAINS[unit.element], unit.element, unit.x, unit.y - CHEST, unit.radius);
    } else if (event === EVENT.burn) {
      if (index % state.thinning) return;
      particles.throw(SCORCH, unit.element, unit.x, unit.y, unit.radius);
      showBlow(state, particles, TONE.plain, unit, unit, numbers ? amount : 0);
    } else if (event === ARRIVAL || event === EVENT.leap) {
      particles.throw(unit.grand ? DUST : lesser(DUST), unit.element, unit.x, unit.feet, unit.radius);
    } else if (event === EVENT.power) {
      const aim = { x: frame.aimX[index] * spread, y: frame.aimY[index] * spread };
      showAbility(state, particles, unit, unit.abilities[amount], aim);
    } else if (event === EVENT.ability) {
      showAbility(state, particles, unit, unit.abilities[amount], units[other] ?? unit);
    }
  });
}

function showAbility(
  state: StageState,
  particles: Particles,
  by: ShownUnit,
  ability: Ability,
  { x, y }: Point,
): void {
  const grand = by.grand && ability === by.power;
  if (!grand && by.index % state.thinning) return;
  const { burst, flash, sign } = abilityLookOf(ability, by.element);
  const radius = (ability.then.radius ?? LEAST_RADIUS) * state.spread;
  particles.throw(grand ? burst : lesser(burst), by.element, x, y, radius);
  if (ability.then.radius || grand) particles.wave(by.element, x, y, radius);
  if (flash) particles.show({ ...FLASH, shape: flash }, x, y - CHEST);
  // A power has shown its sign already, as it warned.
  if (sign && ability !== by.power) particles.show({ ...SIGN, shape: sign }, by.x, by.crown - 6);
}

function showBlow(
  { clock, thinning }: StageState,
  particles: Particles,
  tone: number,
  by: ShownUnit,
  on: ShownUnit,
  amount: number,
): void {
  const { x, y } = on;
  const plain = tone === TONE.plain;
  if (tone !== TONE.heal && tone !== TONE.shield && clock - on.hurtAt > REST.flash) {
    on.hurtAt = clock;
    on.hurtBy = by;
  }
  if (by.index % thinning) return;
  if (plain || tone === TONE.overcome) {
    particles.throw(plain ? SPARK : CHIPS, by.element, x + (by.x - x) / 5, y + (by.y - y) / 5 - CHEST, 4);
    if (clock - on.numberAt < (plain ? REST.plain : REST.overcome)) return;
  }
  if (!amount && tone !== TONE.overcome) return;
  // After a plain number a 克 need not wait as long.
  on.numberAt = plain ? clock - REST.overcome / 2 : clock;
  particles.number(tone, amount, x, on.crown - 2);
}

import { EVENT, EVENT_SIZE, GUARDIANS, type Element } from '../rules';
import type { Actor, Cast } from './cast';
import { TONE, type Flight, type Particles } from './particles';
import { CHEST } from './strikes';
import { crownOf } from './units';

const SPARK: Flight = {
  sprite: 'spark',
  count: 1,
  size: 1,
  life: 0.16,
  speed: 0,
  lift: 0,
  gravity: 0,
  spin: 4,
};
const CHIPS: Flight = { count: 3, size: 0.45, life: 0.35, speed: 110, lift: 30, gravity: 120, spin: 8 };

// prettier-ignore
const REMAINS: Record<Element, Flight> = {
  wood:  { count: 8, size: 0.7, life: 1,   speed: 55,  lift: 30,  gravity: 50,  spin: 5 },
  fire:  { count: 5, size: 1,   life: 1,   speed: 20,  lift: 42,  gravity: 0,   spin: 1, sprite: 'smoke' },
  earth: { count: 8, size: 0.8, life: 0.8, speed: 60,  lift: 30,  gravity: 75,  spin: 4 },
  metal: { count: 7, size: 0.6, life: 0.6, speed: 150, lift: 0,   gravity: 0,   spin: 18 },
  water: { count: 9, size: 0.6, life: 0.7, speed: 80,  lift: 120, gravity: 210, spin: 0 },
};

// prettier-ignore
const POWERS: Record<Element, Flight> = {
  wood:  { count: 24, size: 0.9, life: 1,   speed: 10,  lift: 45,  gravity: 0,   spin: 6 },
  fire:  { count: 22, size: 1.5, life: 0.8, speed: 30,  lift: 35,  gravity: 0,   spin: 0 },
  earth: { count: 22, size: 1.2, life: 0.7, speed: 110, lift: 110, gravity: 190, spin: 6 },
  metal: { count: 10, size: 1.3, life: 0.5, speed: 190, lift: 0,   gravity: 0,   spin: 0.1 },
  water: { count: 36, size: 1.3, life: 1,   speed: 35,  lift: 0,   gravity: 16,  spin: 3, sprite: 'snow' },
};

/** Seconds before a unit under many blows flashes again, or shows another number. */
const REST = { flash: 0.45, plain: 0.9, overcome: 0.7 };

/** Turns the events of the cast's last frame into flashes, numbers and flying pieces. */
export function showEvents(cast: Cast, particles: Particles, numbers: boolean): void {
  const { actors, frame, clock, spread } = cast;
  const { events } = frame;
  for (let at = 0; at < events.length; at += EVENT_SIZE) {
    const kind = events[at];
    if (kind === EVENT.rage) continue;
    const actor = actors[events[at + 1]];
    const { element } = actor.unit;
    if (kind === EVENT.death) {
      actor.fellAt = clock;
      particles.burst(REMAINS[element], actor.kind, actor.x, actor.y - CHEST, actor.radius);
    } else if (kind === EVENT.power) {
      const { radius } = GUARDIANS[element].power;
      particles.burst(
        POWERS[element],
        actor.kind,
        frame.aimX[actor.index] * spread,
        frame.aimY[actor.index] * spread,
        radius * spread,
      );
    } else if (kind !== EVENT.warning && kind !== EVENT.freeze) {
      showBlow(cast, particles, kind, actor, actors[events[at + 2]], numbers ? events[at + 3] : 0);
    }
  }
}

function showBlow(
  { clock, thinning }: Cast,
  particles: Particles,
  kind: number,
  by: Actor,
  on: Actor,
  amount: number,
): void {
  const { x, y } = on;
  if (kind !== EVENT.heal && clock - on.hurtAt > REST.flash) {
    on.hurtAt = clock;
    on.hurtBy = by;
  }
  if (by.index % thinning) return;
  if (kind === EVENT.hit || kind === EVENT.overcome) {
    particles.burst(
      kind === EVENT.hit ? SPARK : CHIPS,
      by.kind,
      x + (by.x - x) / 5,
      y + (by.y - y) / 5 - CHEST,
      4,
    );
    if (clock - on.numberAt < (kind === EVENT.hit ? REST.plain : REST.overcome)) return;
  }
  if (!amount && kind !== EVENT.overcome) return;
  // After a plain number a 克 need not wait as long.
  on.numberAt = kind === EVENT.hit ? clock - REST.overcome / 2 : clock;
  const tone =
    kind === EVENT.hit
      ? TONE.plain
      : kind === EVENT.overcome
        ? TONE.overcome
        : kind === EVENT.heal
          ? TONE.heal
          : TONE.power;
  particles.number(tone, amount, x, crownOf(on) - 2);
}

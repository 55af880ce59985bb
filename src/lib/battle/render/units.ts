import { NOBODY, RULES, STATE, type Element } from '../rules';
import { isLast } from '../worker/messages';
import { BODY, HEIGHT, RING_DEPTH } from './bodies';
import type { Actor, Cast } from './cast';
import type { Pen } from './pen';
import { leapOf } from './powers';
import { PAINT } from './sprites';

/** Ticks before a hit at which a unit starts to draw back, and lets its missile go. */
const WIND_UP = 12;
export const RELEASE = 6;
const FLASH_SECONDS = 0.09;
const RECOIL_SECONDS = 0.25;
const DEATH_SECONDS = 0.8;

/** What a body has become by the end of its death. */
const DEATHS: Record<Element, { wide: number; tall: number; turn: number; shiver: number; rise: number }> = {
  wood: { wide: 1, tall: 1, turn: 1.6, shiver: 0, rise: 0 },
  fire: { wide: 0.1, tall: 0.2, turn: 0, shiver: 3, rise: 6 },
  earth: { wide: 1.15, tall: 0.25, turn: 0, shiver: 2, rise: 0 },
  metal: { wide: 0.3, tall: 0.3, turn: -7, shiver: 0, rise: 34 },
  water: { wide: 1.9, tall: 0.08, turn: 0, shiver: 0, rise: 0 },
};

const feetOf = (actor: Actor): number => actor.y + actor.radius * BODY.feet;
export const crownOf = (actor: Actor): number => feetOf(actor) - actor.radius * HEIGHT;

/** Ticks until an actor's next hit lands, or Infinity if it is not attacking. */
export function untilHit({ frame, ahead }: Cast, { index }: Actor): number {
  const attacks = frame.state[index] === STATE.attacking && frame.target[index] !== NOBODY;
  return attacks && !frame.frozen[index] && !isLast(frame)
    ? Math.max(0, frame.nextHit[index] - ahead)
    : Infinity;
}

export function drawUnits(pen: Pen, cast: Cast): void {
  const { depth, frame, crowded } = cast;
  for (let i = 0; i < depth.length && !crowded; i++) {
    const actor = depth[i];
    if (frame.state[actor.index] !== STATE.dead)
      pen.stamp(pen.sprites.bodyOf(actor.unit).ring, actor.x, feetOf(actor));
  }
  for (let i = 0; i < depth.length; i++) {
    const actor = depth[i];
    if (frame.state[actor.index] === STATE.dead) drawDeath(pen, cast, actor);
    else drawLiving(pen, cast, actor);
  }
}

function drawLiving(pen: Pen, cast: Cast, actor: Actor): void {
  const { frame, before, clock } = cast;
  const { index } = actor;
  const body = pen.sprites.bodyOf(actor.unit);
  const flashes = clock - actor.hurtAt < FLASH_SECONDS && !cast.calm;
  let { x } = actor;
  let y = feetOf(actor);
  let stretch = 0;
  let lean = 0;

  if (clock > 0 && !cast.calm && !frame.frozen[index]) {
    const left = untilHit(cast, actor);
    const moves = frame.x[index] !== before.x[index] || frame.y[index] !== before.y[index];
    stretch = 0.035 * Math.sin(clock * 5 + index);
    if (isLast(frame)) {
      y -= 9 * Math.abs(Math.sin((clock - cast.frameAt) * 2 * Math.PI));
    } else if (left < WIND_UP) {
      // Back slowly, then forward at once, and home again as the missile lands.
      const thrust = left > RELEASE ? (left - WIND_UP) / (WIND_UP - RELEASE) : (1.4 * left) / RELEASE;
      const target = cast.actors[frame.target[index]];
      const reach = (9 * thrust) / (Math.abs(target.x - x) + Math.abs(target.y - actor.y) || 1);
      x += (target.x - x) * reach;
      y += (target.y - actor.y) * reach;
      stretch = 0.1 * thrust;
      lean = 0.02 * (target.x - x) * reach;
    } else if (moves && frame.state[index] === STATE.walking) {
      const step = Math.sin(clock * (frame.slowed[index] ? 6 : 11) + index);
      x += 1.2 * step;
      y -= 4 * Math.abs(step);
      stretch = 0.12 * Math.abs(step) - 0.07;
    }
    const recoil = Math.max(0, 1 - (clock - actor.hurtAt) / RECOIL_SECONDS);
    const away = Math.sign(actor.x - actor.hurtBy.x) * recoil;
    x += 3 * away;
    lean += 0.14 * away;
    stretch -= 0.1 * recoil;
    y -= leapOf(cast, actor);
  }

  if (cast.crowded) pen.stamp(flashes ? body.flash : body.ringed, x, y);
  else pen.stamp(flashes ? body.flash : body.figure, x, y, actor.facing * (1 - stretch), 1 + stretch, lean);
  if (index % cast.thinning === 0) drawMarks(pen, cast, actor);
}

function drawMarks(pen: Pen, { frame }: Cast, actor: Actor): void {
  const { sprites } = pen;
  const { index, x, y, radius } = actor;
  const brow = crownOf(actor) + 9;
  if (frame.slowed[index]) pen.stamp(sprites.slowed, x, feetOf(actor), radius / RULES.unitRadius);
  if (frame.frozen[index]) pen.stamp(sprites.ice, x, y - 11);
  if (frame.weakened[index]) pen.stamp(sprites.weakened, x - radius - 3, brow);
  if (frame.favoured[index]) pen.stamp(sprites.favoured, x - radius - 3, brow + 15);
  if (frame.tick >= RULES.rageAfter) pen.stamp(sprites.rage, x + radius + 2, brow + 12);
}

function drawDeath(pen: Pen, { clock, calm, crowded }: Cast, actor: Actor): void {
  const age = (clock - actor.fellAt) / DEATH_SECONDS;
  if (age >= 1) return;
  const { wide, tall, turn, shiver, rise } = DEATHS[actor.unit.element];
  const gone = calm || crowded ? 0 : 1 - (1 - age) ** 3;
  pen.context.globalAlpha = 1 - age ** (gone ? 3 : 1);
  pen.stamp(
    pen.sprites.bodyOf(actor.unit).figure,
    actor.x + gone * shiver * Math.sin(age * 40),
    feetOf(actor) - gone * rise,
    (gone ? actor.facing : 1) * (1 + (wide - 1) * gone),
    1 + (tall - 1) * gone,
    -actor.facing * turn * gone * age,
  );
  pen.context.globalAlpha = 1;
}

/** Only the hurt have one, and in a crowd only the badly hurt. It lies below the ring, which tells the side. */
export function drawHealthBars(pen: Pen, { actors, frame, crowded }: Cast): void {
  const context = pen.at();
  // Every trough, then every bar: changing colour costs more than filling.
  for (let edge = 1; edge >= 0; edge--) {
    context.fillStyle = edge ? PAINT.ink : PAINT.health;
    for (let i = 0; i < actors.length; i++) {
      const actor = actors[i];
      const share = frame.health[i] / actor.maxHealth;
      if (!share || share >= (crowded ? 0.7 : 1)) continue;
      const width = actor.radius * 2;
      context.fillRect(
        actor.x - width / 2 - edge,
        feetOf(actor) + actor.radius * RING_DEPTH + 1 - edge,
        edge ? width + 2 : width * share,
        3 + 2 * edge,
      );
    }
  }
}

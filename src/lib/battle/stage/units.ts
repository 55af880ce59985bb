import { NOBODY, STATE } from '../rules/engine';
import { leapOf, windUpOf, type Warning } from './powers';
import { BASE_DEPTH } from './bodies';
import { ovalPath, PAINT, paintPath } from './canvas';
import { cheerOf, entranceLiftOf } from './ceremony';
import { DEATHS } from './element-looks';
import { isLast } from './frame';
import type { Painter } from './painter';
import { UNIFORMS } from './sides';
import type { ShownUnit, StageState } from './state';

/** Ticks before a hit at which a unit starts to draw back, and lets its missile go. */
const WIND_UP = 12;
export const RELEASE = 6;
const FLASH_SECONDS = 0.09;
const RECOIL_SECONDS = 0.25;
const DEATH_SECONDS = 0.8;
/** The marks that wrap a body are drawn for one of this radius. */
const MARKED_RADIUS = 14;

/** Ticks until a unit's next hit lands, or Infinity if it is not attacking. */
export function untilHit({ frame, ahead }: StageState, { index }: ShownUnit): number {
  const attacks = frame.state[index] === STATE.attacking && frame.target[index] !== NOBODY;
  return attacks && !frame.frozen[index] && !isLast(frame)
    ? Math.max(0, frame.nextHit[index] - ahead)
    : Infinity;
}

/** All but one that is making its entrance. */
export function drawUnits(painter: Painter, state: StageState): void {
  const { byDepth, frame, crowded } = state;
  // Among many, little of a base shows.
  painter.context.imageSmoothingEnabled = !state.busy;
  if (!crowded)
    for (const unit of byDepth)
      if (frame.state[unit.index] !== STATE.dead)
        painter.stamp(painter.sprites.body(unit).base, unit.x, unit.feet);
  painter.context.imageSmoothingEnabled = true;
  for (const unit of byDepth) {
    if (frame.state[unit.index] === STATE.dead) drawDeath(painter, state, unit);
    else if (unit.index !== frame.entrance?.unit) drawLiving(painter, state, unit);
  }
}

/** Where a unit's feet are, how far it is stretched upwards, and how it leans. One value serves all, as a crowd is many. */
const pose = { x: 0, y: 0, stretch: 0, lean: 0 };

export function drawLiving(painter: Painter, state: StageState, unit: ShownUnit): void {
  const { frame, clock, reducedMotion } = state;
  const ended = isLast(frame);
  const body = painter.sprites.body(unit);
  const flashes = clock - unit.hurtAt < FLASH_SECONDS && !reducedMotion;
  const isOnlooker = frame.entrance && frame.entrance.unit !== unit.index;
  pose.x = unit.x;
  pose.y = unit.feet;
  pose.stretch = pose.lean = 0;
  if (ended) cheer(state, unit);
  else if (clock > 0 && !reducedMotion && !frame.frozen[unit.index] && !isOnlooker) act(state, unit);

  const { x, y, stretch, lean } = pose;
  if (state.crowded) painter.stamp(flashes ? body.flash : body.onBase, x, y);
  else if (unit.facing < 0 && !flashes && !stretch && !lean) painter.stamp(body.mirrored, x, y);
  else
    painter.stamp(flashes ? body.flash : body.figure, x, y, unit.facing * (1 - stretch), 1 + stretch, lean);
  if (!ended && unit.index % state.thinning === 0) drawMarks(painter, state, unit);
}

function cheer(state: StageState, unit: ShownUnit): void {
  const hop = cheerOf(state, unit);
  pose.y -= unit.radius * Math.abs(hop);
  pose.stretch = 0.1 * Math.abs(hop);
  pose.lean = 0.2 * hop;
}

function act(state: StageState, unit: ShownUnit): void {
  const { frame, before, clock } = state;
  const { index } = unit;
  const left = untilHit(state, unit);
  const moves = frame.x[index] !== before.x[index] || frame.y[index] !== before.y[index];
  pose.stretch = 0.035 * Math.sin(clock * 5 + index);
  if (left < WIND_UP) {
    // Back slowly, then forward at once, and home again as the missile lands.
    const thrust = left > RELEASE ? (left - WIND_UP) / (WIND_UP - RELEASE) : (1.4 * left) / RELEASE;
    const target = state.units[frame.target[index]];
    const [dx, dy] = [target.x - unit.x, target.y - unit.y];
    const reach = (9 * thrust) / (Math.abs(dx) + Math.abs(dy) || 1);
    pose.x += dx * reach;
    pose.y += dy * reach;
    pose.stretch = 0.1 * thrust;
    pose.lean = 0.02 * dx * reach;
  } else if (moves && frame.state[index] === STATE.walking) {
    const step = Math.sin(clock * (frame.slowed[index] ? 6 : 11) + index);
    pose.x += 1.2 * step;
    pose.y -= 4 * Math.abs(step);
    pose.stretch = 0.12 * Math.abs(step) - 0.07;
  }
  const recoil = Math.max(0, 1 - (clock - unit.hurtAt) / RECOIL_SECONDS);
  const away = Math.sign(unit.x - unit.hurtBy.x) * recoil;
  pose.x += 3 * away;
  pose.lean += 0.14 * away;
  pose.stretch -= 0.1 * recoil;
  if (state.busy && !unit.grand) {
    // A stretched figure takes ten times as long to draw as a plain one, and a turned one thirty.
    pose.lean = 0;
    if (left >= WIND_UP) pose.stretch = 0;
  }
  pose.y -= entranceLiftOf(state, unit);
  if (unit.warning) windUp(state, unit.warning);
}

function windUp({ clock }: StageState, warning: Warning): void {
  pose.y -= leapOf(warning);
  if (!warning.look.windUp) return;
  const { stretch, lean, tremble } = warning.look.windUp;
  const wound = windUpOf(warning);
  pose.x += wound * tremble * Math.sin(clock * 70);
  pose.stretch += wound * stretch;
  pose.lean += wound * lean * warning.unit.facing;
}

function drawMarks(painter: Painter, { frame, numbers }: StageState, unit: ShownUnit): void {
  const { sprites } = painter;
  const { index, x, y, radius } = unit;
  const size = radius / MARKED_RADIUS;
  const brow = unit.crown + 14;
  if (frame.slowed[index]) painter.stamp(sprites.shape('slowed'), x, unit.feet, size);
  if (frame.frozen[index]) painter.stamp(sprites.shape('ice'), x, y - 11 * size, size);
  if (frame.weakened[index]) painter.stamp(sprites.shape('weakened'), x - radius - 5, brow);
  if (frame.favoured[index]) painter.stamp(sprites.shape('favoured'), x - radius - 5, brow + 13);
  if (frame.hastened[index]) painter.stamp(sprites.shape('hastened'), x + radius + 4, brow + 20);
  if (frame.shield[index]) {
    painter.stamp(sprites.shape('bubble', size), x, y - 9 * size);
    painter.stamp(sprites.shape('shield'), x + radius + 4, unit.feet - 4);
  }
  if (frame.parted[index]) painter.stamp(sprites.shape('parted'), x + radius + 2, brow - 7);
  // A leap also draws its leaper to the mark, for one tick.
  if (frame.drawn[index] > 1) painter.stamp(sprites.shape('drawn'), x - radius - 3, brow - 13);
  if (frame.tick >= numbers.rageAfter) painter.stamp(sprites.shape('rage'), x + radius + 2, brow + 7);
}

function drawDeath(painter: Painter, { clock, reducedMotion, crowded }: StageState, unit: ShownUnit): void {
  const age = (clock - unit.fellAt) / DEATH_SECONDS;
  if (age >= 1) return;
  const { wide, tall, turn, shiver, rise } = DEATHS[unit.element];
  const gone = reducedMotion || crowded ? 0 : 1 - (1 - age) ** 3;
  painter.context.globalAlpha = 1 - age ** (gone ? 3 : 1);
  painter.stamp(
    painter.sprites.body(unit).figure,
    unit.x + gone * shiver * Math.sin(age * 40),
    unit.feet - gone * rise,
    (crowded ? 1 : unit.facing) * (1 + (wide - 1) * gone),
    1 + (tall - 1) * gone,
    -unit.facing * turn * gone * age,
  );
  painter.context.globalAlpha = 1;
}

/** A ring round the feet of each unit that is pointed out, or `over` the units, a pointer above its head. */
export function drawRinged(painter: Painter, { ringed, units, frame }: StageState, over: boolean): void {
  for (const index of ringed) {
    if (frame.state[index] === STATE.dead) continue;
    const { x, feet, crown, radius } = units[index];
    if (over) painter.stamp(painter.sprites.shape('pointer'), x, crown - 20);
    else
      for (const [stroke, width] of [
        [PAINT.ink, 7],
        [PAINT.gold, 4.5],
      ] as const)
        paintPath(painter.at(x, feet - 2), ovalPath(2.1 * radius, 1.15 * radius), { stroke, width });
  }
}

/** Only the hurt have one, and in a crowd only the badly hurt. One side's has round ends, and the other's square. */
export function drawHealthBars(painter: Painter, { units, frame, crowded }: StageState): void {
  const context = painter.at();
  UNIFORMS.forEach(({ bar }, side) => {
    const hurt = units.filter(({ index, maxHealth, side: own }) => {
      const share = frame.health[index] / maxHealth;
      return own === side && share > 0 && share < (crowded ? 0.7 : 1);
    });
    // A layer at a time: changing colour costs more than filling.
    for (const colour of crowded ? [PAINT.white, bar] : [PAINT.ink, PAINT.white, bar]) {
      const margin = colour === PAINT.ink ? 1.2 : 0;
      context.fillStyle = colour;
      for (const { index, x, feet, radius, maxHealth } of hurt) {
        const length = 2 * radius * (colour === bar ? frame.health[index] / maxHealth : 1);
        const [left, top] = [x - radius - margin, feet + radius * BASE_DEPTH - 2 - margin];
        const [width, height] = [length + 2 * margin, 4 + 2 * margin];
        if (side || crowded) context.fillRect(left, top, width, height);
        else {
          context.beginPath();
          context.roundRect(left, top, width, height, height);
          context.fill();
        }
      }
    }
  });
}

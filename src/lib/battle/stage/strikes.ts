import { NOBODY } from '../rules/engine';
import { PAINT } from './canvas';
import { MISSILES } from './element-looks';
import { SIDE_PAINT } from './sides';
import type { ShownUnit, StageState } from './state';
import type { Painter } from './painter';
import { RELEASE, untilHit } from './units';

/** Missiles fly between chests, this far above the centres. */
export const CHEST = 8;
/** A far shot's streak stops short, or it would strike out all who stand between. */
const LONGEST_STREAK = 60;
const THREAD = { sag: 16, beadGap: 7, beadsPerSecond: 5, turnSeconds: 1.8, mostSeals: 2, most: 8 };

/** A missile leaves before the rules' hit, so that it lands with it. */
export function drawMissiles(painter: Painter, state: StageState): void {
  const { units, frame, reducedMotion } = state;
  for (let i = 0; i < units.length; i += state.thinning) {
    const unit = units[i];
    const flown = 1 - untilHit(state, unit) / RELEASE;
    if (flown < 0) continue;
    const target = units[frame.target[i]];
    const dx = target.x - unit.x;
    const dy = target.y - unit.y;
    const { arc, spin, grow } = MISSILES[unit.element];
    const heading = Math.atan2(dy, dx);
    const way = reducedMotion ? 0.6 : 0.2 + 0.75 * flown;
    const size = unit.radius / 20 + grow * way * 0.6;
    const x = unit.x + dx * way;
    const y = unit.y + dy * way - CHEST - 4 * arc * way * (1 - way);
    painter.context.globalAlpha = reducedMotion ? flown : 1;
    if (!state.crowded) drawStreak(painter, unit, x, y, 5 * size);
    painter.stamp(painter.sprites.motif(unit.element), x, y, size, size, heading + spin * way);
  }
  painter.context.globalAlpha = 1;
}

/** A brush stroke in the attacker's colour, from it to its missile: it tells who hits whom. */
function drawStreak(painter: Painter, from: ShownUnit, x: number, y: number, width: number): void {
  const context = painter.at(x, y);
  const dx = from.x - x;
  const dy = from.y - CHEST - y;
  const length = Math.hypot(dx, dy);
  if (length < from.radius) return;
  // It starts clear of the attacker's face.
  const tail = Math.min(length - from.radius, LONGEST_STREAK) / length;
  const half = width / length;
  context.beginPath();
  context.moveTo(dy * half, -dx * half);
  context.lineTo(dx * tail, dy * tail);
  context.lineTo(-dy * half, dx * half);
  context.fillStyle = SIDE_PAINT[from.side];
  context.strokeStyle = PAINT.white;
  context.lineWidth = 1;
  context.fill();
  context.stroke();
}

const firstInTurn = ({ clock, reducedMotion }: StageState): number =>
  reducedMotion ? 0 : Math.floor(clock / THREAD.turnSeconds) * THREAD.mostSeals;

/** 相生: green beads that flow from each feeder to the unit that it feeds. Where there are many, they take turns. */
export function drawThreads(painter: Painter, state: StageState): void {
  const { units, frame, thinning, clock, reducedMotion } = state;
  const flow = reducedMotion ? 0 : (clock * THREAD.beadsPerSecond) % 1;
  const bead = painter.sprites.shape('bead');
  const first = firstInTurn(state);
  for (let tried = 0, shown = 0; tried < units.length && shown < THREAD.most; tried++) {
    const i = (first + tried) % units.length;
    if (frame.feeder[i] === NOBODY || i % thinning ** 2) continue;
    shown++;
    const from = units[frame.feeder[i]];
    const dx = units[i].x - from.x;
    const dy = units[i].y - from.y;
    const beads = (Math.abs(dx) + Math.abs(dy) + THREAD.sag) / THREAD.beadGap;
    // The ends are behind the two bodies.
    for (let nth = 2 + flow; nth < beads - 1; nth++) {
      const way = nth / beads;
      painter.stamp(bead, from.x + dx * way, from.y + dy * way + 4 * THREAD.sag * way * (1 - way));
    }
  }
}

/** A line from each unit that a roar has drawn to the one that drew it. */
export function drawLures(painter: Painter, { units, frame, crowded }: StageState): void {
  if (crowded || !frame.drawn.some((ticks) => ticks > 1)) return;
  const context = painter.at();
  context.beginPath();
  for (const { index, x, feet } of units) {
    const lure = units[frame.lure[index]];
    if (frame.drawn[index] <= 1 || !frame.health[index] || !frame.health[lure.index]) continue;
    context.moveTo(x, feet);
    context.lineTo(lure.x, lure.feet);
  }
  context.strokeStyle = '#c9822cb0';
  context.lineWidth = 2.5;
  context.stroke();
}

/** The 生 at the shoulder of a unit that is fed. Where there are many, they take turns. */
export function drawFeedSeals(painter: Painter, state: StageState): void {
  const { units, frame, clock, reducedMotion } = state;
  const first = firstInTurn(state);
  const way = reducedMotion ? 0.5 : (clock / THREAD.turnSeconds) % 1;
  painter.context.globalAlpha = Math.min(1, 10 * way * (1 - way));
  for (let tried = 0, shown = 0; tried < units.length && shown < THREAD.mostSeals; tried++) {
    const to = units[(first + tried) % units.length];
    if (frame.feeder[to.index] === NOBODY) continue;
    painter.stamp(painter.sprites.seal('feed'), to.x + to.radius + 2, to.crown + 8 - 6 * way, 0.8);
    shown++;
  }
  painter.context.globalAlpha = 1;
}

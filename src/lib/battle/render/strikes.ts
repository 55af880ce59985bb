import { NOBODY } from '../rules';
import { SIDE_PAINT } from './bodies';
import type { Actor, Cast } from './cast';
import type { Pen } from './pen';
import { PAINT } from './sprites';
import { crownOf, RELEASE, untilHit } from './units';

/** By element, in `ELEMENT_ORDER`: how high its missile is lobbed, how it spins, and how much it grows. */
const FLIGHTS = [
  { arc: 6, spin: 5, grow: 0 },
  { arc: 0, spin: 0, grow: 0.4 },
  { arc: 26, spin: 3, grow: 0 },
  { arc: 0, spin: 0, grow: 0.8 },
  { arc: 12, spin: 0, grow: 0.2 },
];
/** Missiles fly between chests, this far above the centres. */
export const CHEST = 8;
const THREAD = { sag: 16, beadGap: 7, beadsPerSecond: 5, turnSeconds: 1.8, mostSeals: 2 };

/** A missile leaves before the rules' hit, so that it lands with it. */
export function drawMissiles(pen: Pen, cast: Cast): void {
  const { actors, frame, calm } = cast;
  for (let i = 0; i < actors.length; i += cast.thinning) {
    const actor = actors[i];
    const flown = 1 - untilHit(cast, actor) / RELEASE;
    if (flown < 0) continue;
    const target = actors[frame.target[i]];
    const dx = target.x - actor.x;
    const dy = target.y - actor.y;
    const { arc, spin, grow } = FLIGHTS[actor.kind];
    const heading = Math.atan2(dy, dx);
    const way = calm ? 0.6 : 0.2 + 0.75 * flown;
    const size = (actor.unit.guardian ? 1.2 : 0.7) + grow * way * 0.6;
    const x = actor.x + dx * way;
    const y = actor.y + dy * way - CHEST - 4 * arc * way * (1 - way);
    pen.context.globalAlpha = calm ? flown : 1;
    if (!cast.crowded) drawStreak(pen, actor, x, y, 5 * size);
    pen.stamp(pen.sprites.motifs[actor.kind], x, y, size, size, heading + spin * way);
  }
  pen.context.globalAlpha = 1;
}

/** A brush stroke in the attacker's colour, from it to its missile: it tells who hits whom. */
function drawStreak(pen: Pen, from: Actor, x: number, y: number, width: number): void {
  const context = pen.at(x, y);
  const dx = from.x - x;
  const dy = from.y - CHEST - y;
  const length = Math.hypot(dx, dy);
  if (length < from.radius) return;
  // It starts clear of the attacker's face.
  const tail = 1 - from.radius / length;
  const half = width / length;
  context.beginPath();
  context.moveTo(dy * half, -dx * half);
  context.lineTo(dx * tail, dy * tail);
  context.lineTo(-dy * half, dx * half);
  context.fillStyle = SIDE_PAINT[from.unit.side];
  context.strokeStyle = PAINT.white;
  context.lineWidth = 1;
  context.fill();
  context.stroke();
}

/** 相生: green beads that flow from each feeder to the unit that it feeds. */
export function drawThreads(pen: Pen, { actors, frame, thinning, clock, calm }: Cast): void {
  const flow = calm ? 0 : (clock * THREAD.beadsPerSecond) % 1;
  for (let i = 0; i < actors.length; i += thinning * thinning) {
    if (frame.feeder[i] === NOBODY) continue;
    const from = actors[frame.feeder[i]];
    const dx = actors[i].x - from.x;
    const dy = actors[i].y - from.y;
    const beads = (Math.abs(dx) + Math.abs(dy) + THREAD.sag) / THREAD.beadGap;
    // The ends are behind the two bodies.
    for (let bead = 2 + flow; bead < beads - 1; bead++) {
      const way = bead / beads;
      pen.stamp(pen.sprites.bead, from.x + dx * way, from.y + dy * way + 4 * THREAD.sag * way * (1 - way));
    }
  }
}

/** The 生 at the shoulder of a unit that is fed. Where there are many, they take turns. */
export function drawFeedSeals(pen: Pen, { actors, frame, clock, calm }: Cast): void {
  const first = calm ? 0 : Math.floor(clock / THREAD.turnSeconds) * THREAD.mostSeals;
  const way = calm ? 0.5 : (clock / THREAD.turnSeconds) % 1;
  pen.context.globalAlpha = Math.min(1, 10 * way * (1 - way));
  for (let tried = 0, shown = 0; tried < actors.length && shown < THREAD.mostSeals; tried++) {
    const to = actors[(first + tried) % actors.length];
    if (frame.feeder[to.index] === NOBODY) continue;
    pen.stamp(pen.sprites.feed, to.x + to.radius + 2, crownOf(to) + 8 - 6 * way, 0.8);
    shown++;
  }
  pen.context.globalAlpha = 1;
}

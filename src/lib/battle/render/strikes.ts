import { NOBODY, type Point } from '../rules';
import type { Sprite } from './atlas';
import type { Cast } from './cast';
import type { Pen } from './pen';

import { RELEASE, untilHit } from './units';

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
const THREAD = { sag: 16, beadGap: 7, beadsPerSecond: 5, tripSeconds: 1.8, mostSeals: 2 };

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
    // The missile, after a fainter one as its trail.
    for (let lag = calm || cast.crowded ? 0 : 1; lag >= 0; lag--) {
      const way = calm ? 0.6 : 0.2 + 0.75 * flown - 0.17 * lag;
      if (way < 0.1) continue;
      const size = ((actor.unit.guardian ? 1.3 : 0.85) + grow * way) * (1 - 0.4 * lag);
      pen.context.globalAlpha = calm ? flown : 1 - 0.45 * lag;
      pen.stamp(
        pen.sprites.motifs[actor.kind],
        actor.x + dx * way,
        actor.y + dy * way - CHEST - 4 * arc * way * (1 - way),
        size,
        size,
        heading + spin * way,
      );
    }
  }
  pen.context.globalAlpha = 1;
}

function thread(pen: Pen, sprite: Sprite, from: Point, to: Point, way: number): void {
  const sag = 4 * THREAD.sag * way * (1 - way);
  pen.stamp(sprite, from.x + (to.x - from.x) * way, from.y + (to.y - from.y) * way + sag);
}

/** 相生: beads of light that flow from each feeder to the unit that it feeds. */
export function drawThreads(pen: Pen, { actors, frame, thinning, clock, calm }: Cast): void {
  const flow = calm ? 0 : (clock * THREAD.beadsPerSecond) % 1;
  for (let i = 0; i < actors.length; i += thinning * thinning) {
    if (frame.feeder[i] === NOBODY) continue;
    const from = actors[frame.feeder[i]];
    const beads =
      (Math.abs(from.x - actors[i].x) + Math.abs(from.y - actors[i].y) + THREAD.sag) / THREAD.beadGap;
    // The ends are behind the two bodies.
    for (let bead = 2 + flow; bead < beads - 1; bead++)
      thread(pen, pen.sprites.bead, from, actors[i], bead / beads);
  }
}

/** The 生 that rides each thread. Where there are many, they take turns. */
export function drawFeedSeals(pen: Pen, { actors, frame, clock, calm }: Cast): void {
  const first = calm ? 0 : Math.floor(clock / THREAD.tripSeconds) * THREAD.mostSeals;
  const way = calm ? 0.5 : (clock / THREAD.tripSeconds) % 1;
  pen.context.globalAlpha = Math.min(1, 10 * way * (1 - way));
  for (let tried = 0, shown = 0; tried < actors.length && shown < THREAD.mostSeals; tried++) {
    const to = actors[(first + tried) % actors.length];
    if (frame.feeder[to.index] === NOBODY) continue;
    thread(pen, pen.sprites.feed, actors[frame.feeder[to.index]], to, way);
    shown++;
  }
  pen.context.globalAlpha = 1;
}

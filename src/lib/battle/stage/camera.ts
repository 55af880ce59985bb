import { homeSign, STATE, type Arena } from '../rules/engine';
import type { ShownUnit, StageState } from './state';

/** How a fight is framed. The floor is scaled by `zoom` and then moved by `x` and `y`, in the arena's units. */
export interface Shot {
  zoom: number;
  x: number;
  y: number;
  /** Units grow less than the floor does, which opens a scrum up. */
  size: number;
  /** It is on one unit, and leaves others out. */
  closeUp?: boolean;
}

export const WHOLE_FLOOR: Shot = { zoom: 1, x: 0, y: 0, size: 1 };

const GLIDE_MS = 900;
const FRAMES_PER_AIM = 10;
/** The narrowest strip of floor that the camera closes in on. */
const LEAST_WIDTH = 144;
const CLOSE_UP = { width: 205, ahead: 72 };
const SPREAD = 1.7;
/** Sprites are painted anew for each size, so there are few. */
const SIZES_PER_UNIT = 8;
/** In radii from a unit's centre: the room that it needs in view. */
const ROOM = { beside: 1.7, above: 2.9, below: 1.5 };
/** A new shot leaves this much more, and is not bettered for less than this gain, so that the camera mostly rests. */
const SLACK = 12;
const WORTHWHILE = 1.15;

/** Follows a fight, gliding from one shot to the next. */
export class Camera {
  shot = WHOLE_FLOOR;
  target = WHOLE_FLOOR;
  #from = WHOLE_FLOOR;
  #glidedMs = GLIDE_MS;
  #frames = 0;

  get resting(): boolean {
    return this.shot === this.target;
  }

  /** Call it for each new frame. After a jump it cuts instead of gliding. */
  follow(state: StageState): void {
    const { frame, reducedMotion, units, arena } = state;
    if (this.#frames++ % FRAMES_PER_AIM && !frame.jumped && !frame.entrance && !this.target.closeUp) return;
    const next = reducedMotion
      ? WHOLE_FLOOR
      : frame.entrance
        ? closeUpOf(units[frame.entrance.unit], arena)
        : shotFor(state, this.target.closeUp ? WHOLE_FLOOR : this.target);
    if (!PARTS.every((part) => next[part] === this.target[part]))
      [this.#from, this.target, this.#glidedMs] = [this.shot, next, 0];
    if (frame.jumped) this.move(GLIDE_MS);
  }

  move(elapsedMs: number): void {
    this.#glidedMs += elapsedMs;
    const share = this.#glidedMs / GLIDE_MS;
    if (share >= 1) return void (this.shot = this.target);
    const eased = share * share * (3 - 2 * share);
    const [from, to] = [this.#from, this.target];
    const [zoom, x, y, size] = PARTS.map((part) => from[part] + (to[part] - from[part]) * eased);
    this.shot = { zoom, x, y, size, closeUp: from.closeUp || to.closeUp };
  }
}

const PARTS = ['zoom', 'x', 'y', 'size'] as const;

/** The pan that comes nearest to centring a point without leaving the floor. */
function panTo(middle: number, length: number, zoom: number): number {
  const most = ((zoom - 1) * length) / 2;
  return Math.max(-most, Math.min(most, -zoom * middle));
}

function closeUpOf({ placement: { x, y, side } }: ShownUnit, { width, height }: Arena): Shot {
  const zoom = Math.max(1, width / CLOSE_UP.width);
  const ahead = y - CLOSE_UP.ahead * homeSign(side);
  return { zoom, x: panTo(x, width, zoom), y: panTo(ahead, height, zoom), size: zoom, closeUp: true };
}

/** A shot of all the living. It is `current` for as long as that still serves. */
export function shotFor({ units, arena: { width, height }, frame }: StageState, current = WHOLE_FLOOR): Shot {
  let [left, right, top, bottom] = [width, -width, height, -height];
  for (const { index: i, radius } of units) {
    if (frame.state[i] === STATE.dead) continue;
    left = Math.min(left, Math.max(-width / 2, frame.x[i] - radius * ROOM.beside));
    right = Math.max(right, Math.min(width / 2, frame.x[i] + radius * ROOM.beside));
    top = Math.min(top, Math.max(-height / 2, frame.y[i] - radius * ROOM.above));
    bottom = Math.max(bottom, Math.min(height / 2, frame.y[i] + radius * ROOM.below));
  }
  if (frame.tick === 0) return WHOLE_FLOOR;
  if (left > right) return current;

  const fit = Math.min(width / (right - left + 2 * SLACK), height / (bottom - top + 2 * SLACK));
  const zoom = Math.max(1, Math.min(fit, width / LEAST_WIDTH));
  const shows = (from: number, to: number, pan: number, length: number): boolean =>
    Math.max(-(from * current.zoom + pan), to * current.zoom + pan) < length / 2 + 1;
  const serves = shows(left, right, current.x, width) && shows(top, bottom, current.y, height);
  if (serves && zoom < current.zoom * WORTHWHILE) return current;
  return {
    zoom,
    x: panTo((left + right) / 2, width, zoom),
    y: panTo((top + bottom) / 2, height, zoom),
    size: Math.max(1, Math.round((zoom / SPREAD) * SIZES_PER_UNIT) / SIZES_PER_UNIT),
  };
}

import { ARENA, radiusOf, STATE, type Arena, type Placement } from '../rules';
import type { Frame } from '../worker/messages';

/** How a fight is framed. The floor is scaled by `zoom` and then moved by `x` and `y`, in the arena's units. */
export interface Shot {
  zoom: number;
  x: number;
  y: number;
  /** Units grow less than the floor does, which opens a scrum up. */
  size: number;
}

export const WHOLE_FLOOR: Shot = { zoom: 1, x: 0, y: 0, size: 1 };

/** The part of a picture that the rim encloses, in the units that its figures are drawn in. */
export class View {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  frame({ x, y, size }: Shot, { width, height }: Arena): void {
    this.left = (-width / 2 - x) / size;
    this.right = (width / 2 - x) / size;
    this.top = (-height / 2 - y) / size;
    this.bottom = (height / 2 - y) / size;
  }
}

/** The page glides the floor with this CSS, and the worker glides the units with `glided`: one curve. */
export const GLIDE_MS = 900;
export const GLIDE = `${GLIDE_MS}ms cubic-bezier(0.333, 0, 0.667, 1)`;
export const glided = (share: number): number => share * share * (3 - 2 * share);

const MOST_ZOOM = 2.5;
const SPREAD = 1.7;
/** Sprites are baked anew for each size, so there are few. */
const SIZES_PER_UNIT = 8;
/** In radii from a unit's centre: the room that it needs in view. */
const ROOM = { beside: 1.7, above: 2.3, below: 1.5 };
/** A new shot leaves this much more, and is not bettered for less than this gain, so that the camera mostly rests. */
const SLACK = 12;
const WORTHWHILE = 1.15;

/** A shot of all the living. It is `current` for as long as that still serves. */
export function shotFor(
  units: readonly Placement[],
  { width, height }: Arena,
  frame: Frame,
  current = WHOLE_FLOOR,
): Shot {
  let [left, right, top, bottom] = [width, -width, height, -height];
  for (let i = 0; i < units.length; i++) {
    if (frame.state[i] === STATE.dead) continue;
    const radius = radiusOf(units[i]);
    left = Math.min(left, Math.max(-width / 2, frame.x[i] - radius * ROOM.beside));
    right = Math.max(right, Math.min(width / 2, frame.x[i] + radius * ROOM.beside));
    top = Math.min(top, Math.max(-height / 2, frame.y[i] - radius * ROOM.above));
    bottom = Math.max(bottom, Math.min(height / 2, frame.y[i] + radius * ROOM.below));
  }
  if (left > right || frame.tick === 0) return frame.tick ? current : WHOLE_FLOOR;

  const fit = Math.min(width / (right - left + 2 * SLACK), height / (bottom - top + 2 * SLACK));
  const zoom = Math.max(1, Math.min(fit, (MOST_ZOOM * width) / ARENA.width));
  const shows = (from: number, to: number, pan: number, length: number): boolean =>
    Math.max(-(from * current.zoom + pan), to * current.zoom + pan) < length / 2 + 1;
  if (
    zoom < current.zoom * WORTHWHILE &&
    shows(left, right, current.x, width) &&
    shows(top, bottom, current.y, height)
  )
    return current;

  const panTo = (from: number, to: number, length: number): number => {
    const most = ((zoom - 1) * length) / 2;
    return Math.max(-most, Math.min(most, (-zoom * (from + to)) / 2));
  };
  return {
    zoom,
    x: panTo(left, right, width),
    y: panTo(top, bottom, height),
    size: Math.max(1, Math.round((zoom / SPREAD) * SIZES_PER_UNIT) / SIZES_PER_UNIT),
  };
}

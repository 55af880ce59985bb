import { GUARDIANS, radiusOf, type Placement } from '../rules';
import type { Bake, Box, Context, Sprite } from './bake';
import type { Look } from './look';

/** How far a canvas reaches past the floor, so that nothing at the edge is cut off. */
export const BLEED = 36;
/** In radii: far larger than a unit's own circle, so that its face reads on a phone. It stands `feet` below its centre. */
export const BODY = { size: 3.2, feet: 0.75 };
/** Of a drawing's height, how far down the feet are. */
const FEET_SHARE = 57 / 64;
export const HEIGHT = BODY.size * FEET_SHARE;
/** In radii: how far the ring reaches in front of the feet. */
export const RING_DEPTH = 0.66;
const EDGE = 1.1;
export const SIDE_PAINT = ['#f4482c', '#3b86f7'];

export interface Body {
  /** The unit, edged in its side's colour. */
  figure: Sprite;
  flash: Sprite;
  ring: Sprite;
  /** The figure standing in its ring, for a crowd. */
  ringed: Sprite;
}

/** Gives any unit's body, baked the first time that its kind is asked for. */
export function wardrobeFor(bake: Bake, look: Look): (unit: Placement) => Body {
  const sides: Record<string, Body>[] = [{}, {}];
  return (unit) => {
    const name = unit.guardian ? GUARDIANS[unit.element].kind : unit.element;
    return (sides[unit.side][name] ??= bakeBody(bake, look.pictures[name], look.sides[unit.side], unit));
  };
}

function bakeBody(bake: Bake, picture: ImageBitmap, ringColour: string, unit: Placement): Body {
  const radius = radiusOf(unit);
  const size = radius * BODY.size;
  const box: Box = [size / 2 + EDGE, size * FEET_SHARE + EDGE, size * 0.24];
  const plain = (context: Context, x = 0, y = 0): void =>
    context.drawImage(picture, x - size / 2, y + EDGE - box[1], size, size);
  const tint = (context: Context, colour: string): void => {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = colour;
    context.fillRect(-size, -size, 2 * size, 2 * size);
  };
  const figure = (context: Context): void => {
    for (let turn = 0; turn < 8; turn++)
      plain(context, EDGE * Math.cos((turn * Math.PI) / 4), EDGE * Math.sin((turn * Math.PI) / 4));
    tint(context, SIDE_PAINT[unit.side]);
    plain(context);
  };
  const ring = (context: Context): void => {
    context.beginPath();
    context.ellipse(0, -2, radius * 1.5, radius * RING_DEPTH, 0, 0, 7);
    // A pale pad, so that the ring shows on the night's warm stone too.
    context.fillStyle = '#fffaf080';
    context.strokeStyle = ringColour;
    context.lineWidth = 3;
    context.lineCap = 'butt';
    context.setLineDash(unit.side ? [7, 4] : []);
    context.fill();
    context.stroke();
  };
  return {
    figure: bake(box, figure),
    flash: bake(box, (context) => {
      figure(context);
      tint(context, '#fff7');
    }),
    ring: bake([box[0], radius, box[2]], ring),
    ringed: bake(box, (context) => {
      figure(context);
      context.globalCompositeOperation = 'destination-over';
      ring(context);
    }),
  };
}

// What tells the sides apart, even without colour: one is light, round and pointed, and the other dark and square.
import { boxPath, ovalPath, PAINT, paintPath, type Context } from './canvas';

export const SIDE_PAINT = ['#f4482c', '#3b86f7'];
const VERMILION = '#ee4a2c';
const INDIGO = '#1d3166';
const INKED = { stroke: PAINT.ink, width: 1.6 };

/** Each part is painted in the units of a drawing's 64-unit box. */
interface Uniform {
  /** Of the line round the body, and of its health bar. */
  edge: string;
  bar: string;
  /** Round the feet. It is cut to the body's outline. */
  sash(context: Context): void;
  /** What hangs from the sash, past that outline. */
  knot(context: Context): void;
  /** From the top of its pole, flying to the right. */
  banner(context: Context): void;
  /** On the floor, round the feet. */
  base(context: Context): void;
}

export const UNIFORMS: Uniform[] = [
  {
    edge: PAINT.white,
    bar: VERMILION,
    sash(context) {
      const band = 'M-34-19Q-10 1 34-8';
      paintPath(context, band, { stroke: PAINT.ink, width: 10.5 });
      paintPath(context, band, { stroke: PAINT.white, width: 8.5 });
      paintPath(context, band, { stroke: VERMILION, width: 5.5 });
    },
    knot(context) {
      const tails = 'M-19-10q-7-8-14-4l4 3-4 4q8 2 14-3zq-7 4-7 12l4-2 3 4q3-7 0-14z';
      paintPath(context, tails, { fill: VERMILION, ...INKED });
      paintPath(context, ovalPath(3.6, 3.6, -19, -10), { fill: PAINT.white, ...INKED });
    },
    banner(context) {
      paintPath(context, 'M0 0 35 10 0 23z', { fill: PAINT.white, ...INKED });
      paintPath(context, 'M1 4.5 22 10.4 1 18z', { fill: VERMILION });
    },
    base(context) {
      paintPath(context, ovalPath(30, 12.5, 0, -3), { fill: PAINT.white, stroke: VERMILION, width: 3.5 });
    },
  },
  {
    edge: INDIGO,
    bar: '#27479b',
    sash(context) {
      paintPath(context, boxPath(-36, -8.5, 72, 14), { fill: INDIGO, ...INKED });
    },
    knot(context) {
      paintPath(context, boxPath(-3, -6, 6, 6), { fill: '#8fbcf5', ...INKED });
    },
    banner(context) {
      paintPath(context, 'M0 0h27v4h-4v5h4v4h-4v5h4v4H0z', { fill: INDIGO, ...INKED });
      paintPath(context, boxPath(8, 7, 7, 7), { fill: '#5f95e8' });
    },
    base(context) {
      paintPath(context, 'M-27-13h54l5 21h-64z', { fill: '#2b4a8c', stroke: INDIGO, width: 3 });
    },
  },
];

export function paintBanner(context: Context, side: number, poleLength: number): void {
  paintPath(context, `M0-2V${poleLength}`, { stroke: PAINT.ink, width: 3 });
  UNIFORMS[side].banner(context);
}

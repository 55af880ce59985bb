// What tells the sides apart, even without colour: one is light, round and pointed, and the other dark and square.
import { boxPath, ovalPath, PAINT, paintPath, type Context } from './canvas';
import type { Layer } from './layers';

export const SIDE_PAINT = ['#f4482c', '#3b86f7'];
const VERMILION = '#ee4a2c';
const INDIGO = '#223c7c';
const PALE_BLUE = '#9cc4f7';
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
  banner: Layer[];
  /** On the floor, round the feet. */
  base: Layer[];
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
    banner: [
      ['M0 0 35 10 0 23z', { fill: PAINT.white, ...INKED }],
      ['M1 4.5 22 10.4 1 18z', { fill: VERMILION }],
    ],
    base: [[ovalPath(30, 12.5, 0, -3), { fill: PAINT.white, stroke: VERMILION, width: 3.5 }]],
  },
  {
    edge: INDIGO,
    bar: '#2f5cc4',
    sash(context) {
      paintPath(context, boxPath(-36, -8.5, 72, 14), { fill: INDIGO, stroke: PALE_BLUE, width: 1.2 });
    },
    knot(context) {
      paintPath(context, boxPath(-3.5, -6.5, 7, 7), { fill: PALE_BLUE, ...INKED });
    },
    banner: [
      ['M0 0q8-3 15 0t16 0l-7 9 7 8q-9 3-16 0T0 17z', { fill: INDIGO, ...INKED }],
      ['M11 4.5l4 4-4 4-4-4z', { fill: PALE_BLUE }],
    ],
    base: [['M-25-12h50l5 19h-60z', { fill: '#223c7c59', stroke: INDIGO, width: 2.5 }]],
  },
];

/** From the top of its pole. */
export const bannerOf = (side: number, poleLength: number): Layer[] => [
  [`M0-3V${poleLength}`, { stroke: PAINT.ink, width: 3 }],
  ...UNIFORMS[side].banner,
];

import type { Element, UnitKind } from '../rules/engine';
import { paintBody, type Body } from './bodies';
import { ovalPath, PAINT, paintPath, paintSprite, type Context, type Bitmap, type Sprite } from './canvas';
import type { Display } from './display';
import { MOTIFS } from './element-looks';
import { drawingNameOf } from './masters';
import { paintBanner } from './sides';
import type { ShownUnit } from './state';

/** Half of its box, its path and its fill. */
// prettier-ignore
export const SHAPES = {
  spark: [11, 'M0-10l2 7 6-3-4 6 6 4-7 0-2 6-3-6-7 1 5-5-4-6 6 3z', PAINT.white],
  smoke: [11, 'M-5 6a4 4 0 0 1-1-8 6 6 0 0 1 11-1 4.5 4.5 0 0 1 0 9z', '#b9b4ad'],
  snow: [9, 'M0-8l2 4.5h5L4 0l3 4H2L0 8l-2-4h-5l3-4-3-3.5h5z', '#eaf8ff'],
  star: [9, 'M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z', PAINT.gold],
  bead: [4, ovalPath(2.2), PAINT.healing],
  slowed: [22, 'M-16-5q16 8 32-2v4Q0 7-16-1zM-15-3q-8-3-5-11 7 3 5 11zM14-4q-1-8 6-10 2 7-6 10zM-3 1q6 0 6 7-7 0-6-7z', '#8fd35f'],
  weakened: [8, 'M-3-7h6v6h4L0 7l-7-8h4z', '#b58be0'],
  favoured: [8, 'M0-7l7 6v4L0-2l-7 5v-4zM0 1l5 4v2L0 4l-5 3V5z', PAINT.gold],
  hastened: [8, 'M2-7-5 1h4l-1 6 7-8H1z', PAINT.gold],
  shield: [8, 'M0-7l6 2q1 8-6 12-7-4-6-12z', '#cfe9ff'],
  rage: [8, 'M-2-7q0 5-5 5v-3l2-2zM2-7q0 5 5 5v-3L5-7zM-2 7q0-5-5-5v3l2 2zM2 7q0-5 5-5v3L5 7z', '#ff4a30'],
  ice: [26, 'M-19 24l-5-26 9-17 16-6 16 8 7 18-5 23zM-15-19l5 12-3 12M17-17l-6 9', '#bfe8ffa6'],
  axe: [25, 'M-2-22h4v45h-4zM2-17q9 2 15-5 10 13 0 26-6-7-15-5z', '#f1f3f5'],
} as const;
export type Shape = keyof typeof SHAPES;

const SEALS = {
  overcome: { character: '克', path: 'M-9-9H9V9H-9z', fill: PAINT.red },
  feed: { character: '生', path: ovalPath(9), fill: PAINT.green },
  alarm: { character: '!', path: 'M0-10 10 0 0 10-10 0z', fill: PAINT.red },
};

/** The kinds of number, from the least notable. */
export const TONE = { plain: 0, overcome: 1, shield: 2, heal: 3, ability: 4 } as const;
const TONE_PAINT = [PAINT.white, PAINT.gold, '#cfe9ff', PAINT.healing, '#ff8a6e'];

/** Strokes, since a worker has none of the page's fonts. */
const DIGITS = [
  'M0-6C-5-6-5 6 0 6S5-6 0-6',
  'M-2.5-3.5 1-6V6',
  'M-3.3-3.3C-2.5-7.5 5-6.5 2.8-1.5L-3.3 6h7',
  'M-3-4.5C0-8 6-3.5 0-.5 6 .5 3 9-3.3 4.8',
  'M2 6V-6l-6 8.5h8',
  'M3-6h-5.5l-.5 5C5.5-3.5 5.5 9-3.3 5.2',
  'M2.3-6C-5-5-5 6 0 6s4.5-9-3.3-5.5',
  'M-3.5-6h7L-1 6',
  'M0-.7C-4.5-1.5-3.5-6 0-6S4.5-1.5 0-.7C-5 0-4.5 6 0 6S5 0 0-.7',
  'M-2.3 6C5 5 5-6 0-6s-4.5 9 3.3 5.5',
  'M-3.5 0h7M0-3.5v7',
];
export const PLUS = 10;
export const DIGIT_WIDTH = 10.5;

/** All that is stamped on the stage at one scale. Each is painted the first time that it is asked for. */
export class Sprites {
  readonly #bodies: Record<string, Body> = {};
  readonly #others: Record<string, Sprite> = {};

  constructor(
    readonly scale: number,
    readonly pictures: Display['pictures'],
  ) {}

  body({ bodyKey, kind, radius, side }: ShownUnit): Body {
    return (this.#bodies[bodyKey] ??= paintBody(this.scale, this.#pictureOf(kind), radius, side));
  }

  shape(name: Shape): Sprite {
    const [half, path, fill] = SHAPES[name];
    return (this.#others[name] ??= this.#paint(half, (context) =>
      paintPath(context, path, { fill, stroke: PAINT.ink, width: half < 10 ? 1 : 1.4 }),
    ));
  }

  motif(element: Element, size = 1): Sprite {
    return (this.#others[size === 1 ? element : element + size] ??= this.#paint(13 * size, (context) => {
      const { path, colour, core } = MOTIFS[element];
      context.scale(size, size);
      paintPath(context, path, { fill: colour, stroke: PAINT.ink, width: 1.4 / Math.sqrt(size) });
      context.transform(0.45, 0, 0, 0.45, 2, 0);
      paintPath(context, path, { fill: core });
    }));
  }

  seal(name: keyof typeof SEALS): Sprite {
    return (this.#others[name] ??= this.#paint(11, (context) => {
      const { character, path, fill } = SEALS[name];
      paintPath(context, path, { fill, stroke: PAINT.ink, width: 1.4 });
      Object.assign(context, { font: '900 13px sans-serif', textAlign: 'center', fillStyle: PAINT.white });
      context.fillText(character, 0, 4.8);
    }));
  }

  digit(digit: number, tone: number): Sprite {
    return (this.#others[tone * DIGITS.length + digit] ??= this.#paint(9.5, (context) => {
      paintPath(context, DIGITS[digit], { stroke: PAINT.ink, width: 5.6 });
      paintPath(context, DIGITS[digit], { stroke: TONE_PAINT[tone], width: 2.5 });
    }));
  }

  /** A side's banner, lying where its bearer fell. */
  fallenBanner(side: number): Sprite {
    return (this.#others[`fallen ${side}`] ??= this.#paint(22, (context) => {
      context.transform(0.2, 0.36, -0.62, 0.1, 13, -8);
      paintBanner(context, side, 50);
    }));
  }

  #pictureOf(kind: UnitKind): Bitmap {
    return this.pictures[drawingNameOf(kind, this.pictures)];
  }

  #paint(half: number, paint: (context: Context) => void): Sprite {
    return paintSprite(this.scale, [half, half, half], paint);
  }
}

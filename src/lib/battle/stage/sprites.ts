import type { Element, UnitKind } from '../rules/engine';
import { paintBody, type Body } from './bodies';
import { ovalPath, PAINT, paintPath, paintSprite, type Context, type Bitmap, type Sprite } from './canvas';
import type { Display } from './display';
import { MOTIFS } from './element-looks';
import { paintLayers } from './layers';
import { drawingNameOf } from './masters';
import { SHAPES, WEATHER, type Shape } from './shapes';
import { bannerOf } from './sides';
import type { ShownUnit } from './state';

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

  /** A large one is painted at its size, since stretching would blur it. */
  shape(name: Shape, size = 1): Sprite {
    const [half, path, fill, lines = '', colour = PAINT.ink] = SHAPES[name];
    return (this.#others[size === 1 ? name : name + size] ??= this.#paint(half * size, (context) => {
      const stroke = name in WEATHER ? undefined : PAINT.ink;
      context.scale(size, size);
      paintPath(context, path, { fill, stroke, width: (half < 10 ? 1 : 1.4) / Math.sqrt(size) });
      paintPath(context, lines, { stroke: colour });
    }));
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
      paintLayers(context, bannerOf(side, 50));
    }));
  }

  #pictureOf(kind: UnitKind): Bitmap {
    return this.pictures[drawingNameOf(kind, this.pictures)];
  }

  #paint(half: number, paint: (context: Context) => void): Sprite {
    return paintSprite(this.scale, [half, half, half], paint);
  }
}

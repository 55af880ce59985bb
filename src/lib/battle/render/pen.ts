import type { Arena, Element } from '../rules';
import { bakeAtlas, type Context, type Sprite } from './atlas';
import { listSprites, type Pictures, type Sprites } from './sprites';

/** How far the canvas reaches past the floor, so that nothing at the edge is cut off. */
export const BLEED = 36;

/** Draws on a canvas in the arena's own units, with sprites made for that canvas's size and theme. */
export class Pen {
  readonly context: Context;
  readonly sprites: Sprites;
  /** The colour of each side. */
  readonly sides: string[];
  readonly #scale: number;
  #inPixels = true;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly sheet: HTMLCanvasElement,
    arena: Arena,
    pictures: Pictures,
    guardians: Element[],
  ) {
    const style = getComputedStyle(canvas);
    this.context = canvas.getContext('2d')!;
    this.sides = [0, 1].map((side) => style.getPropertyValue(`--side-${side}`).trim());
    this.#scale = canvas.width / (arena.width + 2 * BLEED);
    this.sprites = bakeAtlas(sheet, this.#scale, (bake) =>
      listSprites(bake, pictures, this.sides, guardians),
    );
  }

  clear(): void {
    this.context.resetTransform();
    this.#inPixels = true;
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /** The context, with its origin at a point of the arena. */
  at(x = 0, y = 0): Context {
    const scale = this.#scale;
    this.context.setTransform(scale, 0, 0, scale, this.#across(x), this.#down(y));
    this.#inPixels = false;
    return this.context;
  }

  stamp(sprite: Sprite, x: number, y: number, wide = 1, tall = wide, turn = 0): void {
    const { context } = this;
    let { left, top } = sprite;
    if (wide === 1 && tall === 1 && turn === 0) {
      // Whole pixels make a plain copy, which is several times faster.
      if (!this.#inPixels) context.resetTransform();
      this.#inPixels = true;
      left += Math.round(this.#across(x));
      top += Math.round(this.#down(y));
    } else {
      const cos = Math.cos(turn);
      const sin = Math.sin(turn);
      context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, this.#across(x), this.#down(y));
      this.#inPixels = false;
    }
    const { width, height } = sprite;
    context.drawImage(this.sheet, sprite.x, sprite.y, width, height, left, top, width, height);
  }

  #across(x: number): number {
    return this.canvas.width / 2 + x * this.#scale;
  }

  #down(y: number): number {
    return this.canvas.height / 2 + y * this.#scale;
  }
}

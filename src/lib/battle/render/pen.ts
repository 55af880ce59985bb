import type { Arena } from '../rules';
import { bakerAt, contextOf, type Context, type Sprite } from './bake';
import { BLEED } from './bodies';
import type { Shot } from './camera';
import type { Look } from './look';
import { listSprites, type Sprites } from './sprites';

/** Draws in a sprite's own units, with sprites made for the canvas's size, its theme and the shot. */
export class Pen {
  readonly context: Context;
  sprites!: Sprites;
  #bakedSize = 0;
  #stretch = 1;
  #scale = 1;
  #originX = 0;
  #originY = 0;
  #inPixels = true;

  constructor(
    canvas: OffscreenCanvas,
    readonly look: Look,
    readonly arena: Arena,
  ) {
    this.context = contextOf(Object.assign(canvas, { width: look.width, height: look.height }));
  }

  /** Clears the canvas for a picture. Sprites are baked at the size that the camera will come to rest on. */
  begin({ x, y, size }: Shot, restingSize: number): void {
    const { context, look, arena } = this;
    const pixels = look.width / (arena.width + 2 * BLEED);
    if (restingSize !== this.#bakedSize) this.sprites = listSprites(bakerAt(pixels * restingSize), look);
    this.#bakedSize = restingSize;
    this.#stretch = size / restingSize;
    this.#scale = pixels * size;
    this.#originX = look.width / 2 + x * pixels;
    this.#originY = look.height / 2 + y * pixels;
    context.resetTransform();
    this.#inPixels = true;
    context.clearRect(0, 0, look.width, look.height);
  }

  /** The context, with its origin at a point of the picture. */
  at(x = 0, y = 0): Context {
    const scale = this.#scale;
    this.context.setTransform(scale, 0, 0, scale, this.#originX + x * scale, this.#originY + y * scale);
    this.#inPixels = false;
    return this.context;
  }

  stamp({ image, left, top }: Sprite, x: number, y: number, wide = 1, tall = wide, turn = 0): void {
    const { context } = this;
    const across = this.#originX + x * this.#scale;
    const down = this.#originY + y * this.#scale;
    if (wide === 1 && tall === 1 && turn === 0 && this.#stretch === 1) {
      // Whole pixels make a plain copy, which is many times faster.
      if (!this.#inPixels) context.resetTransform();
      this.#inPixels = true;
      return context.drawImage(image, left + Math.round(across), top + Math.round(down));
    }
    const cos = Math.cos(turn) * this.#stretch;
    const sin = Math.sin(turn) * this.#stretch;
    context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, across, down);
    this.#inPixels = false;
    context.drawImage(image, left, top);
  }
}

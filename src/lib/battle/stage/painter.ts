import type { Arena } from '../rules/engine';
import type { Camera } from './camera';
import { contextOf, type Canvas, type Context, type Sprite } from './canvas';
import type { Display } from './display';
import { Floor } from './floor';
import { Sprites } from './sprites';

/** Draws on one canvas in a sprite's own units, with a floor and sprites made for its size, its theme and the shot. */
export class Painter {
  readonly context: Context;
  readonly floor: Floor;
  sprites!: Sprites;
  /** Of the size before, which the camera comes back to after a close-up. */
  #spare?: Sprites;
  #stretch = 1;
  #scale = 1;
  #originX = 0;
  #originY = 0;
  #inPixels = true;

  constructor(
    canvas: Canvas,
    readonly display: Display,
    arena: Arena,
  ) {
    this.context = contextOf(canvas, display.width, display.height);
    this.floor = new Floor(arena, display);
  }

  /** Lays the floor, and has `draw` put the rest on it. Sprites have the size that the camera will come to rest on. */
  picture({ shot, target, resting }: Camera, draw: () => void): void {
    const { context, display, floor } = this;
    this.#scale = floor.scale * shot.size;
    this.#chooseSprites(floor.scale * target.size);
    this.#stretch = this.#scale / this.sprites.scale;
    this.#originX = display.width / 2 + shot.x * floor.scale;
    this.#originY = display.height / 2 + shot.y * floor.scale;
    this.#inPixels = true;

    context.save();
    context.clearRect(0, 0, display.width, display.height);
    if (resting) floor.drawResting(context, shot);
    else floor.drawGliding(context, shot);
    if (shot.closeUp) this.#clip();
    draw();
    context.restore();
  }

  /** Keeps what `draw` paints inside the rim, and undoes its changes to the context. */
  withinRim(draw: () => void): void {
    this.context.save();
    this.#clip();
    draw();
    this.context.restore();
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

  #chooseSprites(scale: number): void {
    if (this.sprites?.scale === scale) return;
    const next = this.#spare?.scale === scale ? this.#spare : new Sprites(scale, this.display.pictures);
    [this.sprites, this.#spare] = [next, this.sprites];
  }

  /** On whole pixels: a soft edge would slow all that is drawn within it. */
  #clip(): void {
    const { context } = this;
    const [left, top, width, height] = this.floor.box.map(Math.round);
    context.resetTransform();
    this.#inPixels = false;
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
  }
}

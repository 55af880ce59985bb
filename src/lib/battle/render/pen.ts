import { bakeAtlas, type Context, type Sprite } from './atlas';
import type { Cast } from './cast';
import { listSprites, loadPictures, type Sprites } from './sprites';

/** How far the canvas reaches past the floor, so that nothing at the edge is cut off. */
export const BLEED = 36;
/** More pixels than this to a CSS pixel cost time and show nothing. */
const MOST_DENSITY = 2;
/** On a dense screen a sprite stretched by less than this needs no smoothing, which would triple its cost. */
const SLIGHT = 0.2;

/** Draws on a canvas in the arena's own units, with sprites made for that canvas's size and theme. */
export class Pen {
  readonly context: Context;
  #inPixels = true;
  #smooth = true;

  static async for(canvas: HTMLCanvasElement, { arena, guardians }: Cast): Promise<Pen> {
    const density = Math.min(MOST_DENSITY, devicePixelRatio);
    const width = Math.round(canvas.clientWidth * density);
    const height = Math.round(canvas.clientHeight * density);
    const scale = width / (arena.width + 2 * BLEED);
    const style = getComputedStyle(canvas);
    const sides = [0, 1].map((side) => style.getPropertyValue(`--side-${side}`).trim());
    const elements = guardians.map(({ unit }) => unit.element);
    const pictures = await loadPictures();
    const sprites = await bakeAtlas(scale, (bake) => listSprites(bake, pictures, sides, elements));
    return new Pen(
      Object.assign(canvas, { width, height }),
      sprites,
      scale,
      width / 2,
      height / 2,
      density > 1.4,
    );
  }

  private constructor(
    canvas: HTMLCanvasElement,
    readonly sprites: Sprites,
    readonly scale: number,
    readonly centreX: number,
    readonly centreY: number,
    readonly dense: boolean,
  ) {
    this.context = canvas.getContext('2d')!;
  }

  clear(): void {
    this.context.resetTransform();
    this.#inPixels = true;
    this.context.clearRect(0, 0, 2 * this.centreX, 2 * this.centreY);
  }

  /** The context, with its origin at a point of the arena. */
  at(x = 0, y = 0): Context {
    const { context, scale } = this;
    context.setTransform(scale, 0, 0, scale, this.centreX + x * scale, this.centreY + y * scale);
    this.#inPixels = false;
    return context;
  }

  stamp({ image, left, top }: Sprite, x: number, y: number, wide = 1, tall = wide, turn = 0): void {
    const { context } = this;
    const across = this.centreX + x * this.scale;
    const down = this.centreY + y * this.scale;
    if (wide === 1 && tall === 1 && turn === 0) {
      // Whole pixels make a plain copy, which is many times faster.
      if (!this.#inPixels) context.resetTransform();
      this.#inPixels = true;
      return context.drawImage(image, left + Math.round(across), top + Math.round(down));
    }
    const smooth = !this.dense || turn !== 0 || Math.abs(tall - 1) > SLIGHT;
    if (smooth !== this.#smooth) context.imageSmoothingEnabled = this.#smooth = smooth;
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, across, down);
    this.#inPixels = false;
    context.drawImage(image, left, top);
  }
}

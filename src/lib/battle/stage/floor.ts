import type { Arena } from '../rules/engine';
import type { Shot } from './camera';
import { paintBitmap, release, type Bitmap, type Context } from './canvas';
import type { Display } from './display';
import { FLOOR_WIDTH, paintGround, paintRim } from './floor-art';

/** How far a canvas reaches past the floor on each side, as a share of the floor's width: the rim, and tall heads. */
export const BLEED = 0.1;

/** The ground that a moving camera enlarges has this many pixels to each of the canvas's, up to a width. */
const GLIDING = { detail: 1.6, mostWidth: 1200 };

/** The floor as the camera sees it. Painting it is slow, so a frame only copies a bitmap. */
export class Floor {
  /** The ground's box on the canvas, in pixels. */
  readonly box: [left: number, top: number, width: number, height: number];
  /** Pixels to one of the arena's units. */
  readonly scale: number;
  #rim?: Bitmap;
  #ground?: Bitmap;
  #resting?: { shot: Shot; image: Bitmap };

  constructor(
    readonly arena: Arena,
    readonly display: Display,
  ) {
    this.scale = display.width / (arena.width * (1 + 2 * BLEED));
    const [width, height] = [arena.width * this.scale, arena.height * this.scale];
    this.box = [(display.width - width) / 2, (display.height - height) / 2, width, height];
  }

  drawResting(context: Context, shot: Shot): void {
    if (this.#resting?.shot !== shot) {
      release(this.#resting?.image);
      this.#resting = { shot, image: this.#paintResting(shot) };
    }
    context.drawImage(this.#resting.image, 0, 0);
  }

  drawGliding(context: Context, { zoom, x, y, closeUp }: Shot): void {
    const { width, height } = this.arena;
    const ground = (this.#ground ??= this.#paintWholeGround());
    const scale = ground.width / width / zoom;
    const left = (((zoom - 1) * width) / 2 - x) * scale;
    const top = (((zoom - 1) * height) / 2 - y) * scale;
    // The rush to a close-up and back is too quick for smoothing to show, and it takes eight times as long.
    context.imageSmoothingEnabled = !closeUp;
    context.drawImage(ground, left, top, width * scale, height * scale, ...this.box);
    context.imageSmoothingEnabled = true;
    context.drawImage(this.#rimImage(), 0, 0);
  }

  release(): void {
    [this.#rim, this.#ground, this.#resting?.image].forEach(release);
  }

  #paintResting({ zoom, x, y }: Shot): Bitmap {
    const { arena, display, scale } = this;
    return paintBitmap(display.width, display.height, (context) => {
      context.save();
      context.rect(...this.box);
      context.clip();
      context.translate(x * scale, y * scale);
      this.#centre(context, zoom);
      paintGround(context, arena, display);
      context.restore();
      context.drawImage(this.#rimImage(), 0, 0);
    });
  }

  #paintWholeGround(): Bitmap {
    const width = Math.round(Math.min(GLIDING.mostWidth, this.box[2] * GLIDING.detail));
    const height = (width * this.arena.height) / this.arena.width;
    return paintBitmap(width, height, (context) => {
      context.setTransform(width / FLOOR_WIDTH, 0, 0, width / FLOOR_WIDTH, width / 2, height / 2);
      paintGround(context, this.arena, this.display);
    });
  }

  #rimImage(): Bitmap {
    return (this.#rim ??= paintBitmap(this.display.width, this.display.height, (context) => {
      this.#centre(context, 1);
      paintRim(context, this.arena, this.display);
    }));
  }

  #centre(context: Context, zoom: number): void {
    const scale = (zoom * this.box[2]) / FLOOR_WIDTH;
    context.transform(scale, 0, 0, scale, this.display.width / 2, this.display.height / 2);
  }
}

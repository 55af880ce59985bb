/** The stage draws with the same code in its worker and on the page, so it takes either kind of canvas. */
export type Canvas = OffscreenCanvas | HTMLCanvasElement;
export type Context = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;
export type Bitmap = ImageBitmap | HTMLCanvasElement;

/** Safari before 16.4 cannot: there the worker only steps a fight, and the page draws it. */
export const workersCanDraw = (): boolean => typeof OffscreenCanvas !== 'undefined';

/** WebKit on Linux crashes the page now and then when a worker draws with the graphics card. */
const avoidsGraphicsCard = (): boolean => /Linux.*AppleWebKit\/605/.test(navigator.userAgent);

/** Sizes a canvas, which empties it. What is kept `inMemory` outlives a lost graphics context. */
export function contextOf(canvas: Canvas, width: number, height: number, inMemory = false): Context {
  Object.assign(canvas, { width, height });
  const willReadFrequently = inMemory || avoidsGraphicsCard();
  const context = canvas.getContext('2d', { willReadFrequently }) as Context;
  context.lineCap = context.lineJoin = 'round';
  return context;
}

/** Paints once what is then copied many times. */
export function paintBitmap(
  width: number,
  height: number,
  paint: (context: Context) => void,
  inMemory = false,
): Bitmap {
  const canvas = workersCanDraw() ? new OffscreenCanvas(1, 1) : document.createElement('canvas');
  const context = contextOf(canvas, Math.ceil(width), Math.ceil(height), inMemory);
  context.imageSmoothingQuality = 'high';
  paint(context);
  return 'transferToImageBitmap' in canvas ? canvas.transferToImageBitmap() : canvas;
}

/** Frees a large bitmap's memory at once, as a phone has little of it. */
export function release(bitmap: Bitmap | undefined): void {
  if (!bitmap) return;
  if ('close' in bitmap) bitmap.close();
  else bitmap.width = bitmap.height = 0;
}

/** `left` and `top` lead from the drawing's origin to the image's corner, in pixels. */
export interface Sprite {
  image: Bitmap;
  left: number;
  top: number;
}

export type Box = readonly [halfWidth: number, above: number, below: number];

/**
 * `paint` draws round its origin, in the arena's units, and stays within the box. Each sprite is an image of its
 * own: without a graphics card, a whole image is copied twice as fast as a part.
 */
export function paintSprite(scale: number, box: Box, paint: (context: Context) => void): Sprite {
  const [half, above, below] = box.map((length) => Math.ceil(length * scale));
  const image = paintBitmap(2 * half, above + below, (context) => {
    context.setTransform(scale, 0, 0, scale, half, above);
    paint(context);
  });
  return { image, left: -half, top: -above };
}

export const PAINT = {
  ink: '#2f2a26',
  white: '#fffaf0',
  gold: '#ffd95a',
  red: '#d63c24',
  green: '#2c8a58',
  healing: '#a8f07c',
};

export interface Style {
  fill?: string;
  stroke?: string;
  width?: number;
  alpha?: number;
  dash?: number[];
}

/** Paints an SVG path. */
export function paintPath(context: Context, path: string, style: Style): void {
  const shape = new Path2D(path);
  context.save();
  context.globalAlpha *= style.alpha ?? 1;
  if (style.fill) {
    context.fillStyle = style.fill;
    context.fill(shape);
  }
  if (style.stroke) {
    context.strokeStyle = style.stroke;
    context.lineWidth = style.width ?? 2;
    context.setLineDash(style.dash ?? []);
    context.stroke(shape);
  }
  context.restore();
}

/** Paints round another origin, and then comes back. */
export function paintAt(context: Context, x: number, y: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}

export const ovalPath = (across: number, down = across, x = 0, y = 0): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export function boxPath(x: number, y: number, width: number, height: number, corner = 0): string {
  const turn = (across: number, down: number): string =>
    `a${corner} ${corner} 0 0 1 ${across * corner} ${down * corner}`;
  const [top, side] = [width - 2 * corner, height - 2 * corner];
  return `M${x + corner} ${y}h${top}${turn(1, 1)}v${side}${turn(-1, 1)}h${-top}${turn(-1, -1)}v${-side}${turn(1, -1)}z`;
}

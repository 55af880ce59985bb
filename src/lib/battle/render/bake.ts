export type Context = OffscreenCanvasRenderingContext2D;

/** `left` and `top` lead from the drawing's origin to the image's corner, in pixels. */
export interface Sprite {
  image: ImageBitmap;
  left: number;
  top: number;
}

/** `paint` draws round its origin, in the arena's units, and stays within the box. */
export type Bake = (box: Box, paint: (context: Context) => void) => Sprite;
export type Box = readonly [halfWidth: number, above: number, below: number];

/** WebKit on Linux crashes the page now and then when a worker draws with the graphics card, so there it draws without. */
export const contextOf = (canvas: OffscreenCanvas): Context =>
  canvas.getContext('2d', { willReadFrequently: /Linux.*AppleWebKit\/605/.test(navigator.userAgent) })!;

/** Each sprite is an image of its own: without a graphics card, a whole image is copied twice as fast as a part. */
export function bakerAt(scale: number): Bake {
  const canvas = new OffscreenCanvas(1, 1);
  const context = contextOf(canvas);
  return (box, paint) => {
    const [half, above, below] = box.map((length) => Math.ceil(length * scale));
    canvas.width = 2 * half;
    canvas.height = above + below;
    context.lineCap = context.lineJoin = 'round';
    context.imageSmoothingQuality = 'high';
    context.setTransform(scale, 0, 0, scale, half, above);
    paint(context);
    return { image: canvas.transferToImageBitmap(), left: -half, top: -above };
  };
}

export type Context = CanvasRenderingContext2D;

/** `left` and `top` lead from the drawing's origin to the image's corner, in pixels. */
export interface Sprite {
  image: ImageBitmap;
  left: number;
  top: number;
}

/** `paint` draws round its origin, in the arena's units, and stays within the box. */
export type Bake = (box: Box, paint: (context: Context) => void) => Sprite;
export type Box = readonly [halfWidth: number, above: number, below: number];

const ATLAS_WIDTH = 400;

/**
 * Paints in rows, on one sheet, every sprite that `list` asks for, and then cuts them out: without a graphics
 * card, a whole image is copied more than twice as fast as a part of one.
 */
export async function bakeAtlas<Sprites>(scale: number, list: (bake: Bake) => Sprites): Promise<Sprites> {
  const cells: { sprite: Sprite; rect: [number, number, number, number]; paint: Parameters<Bake>[1] }[] = [];
  const right = Math.ceil(ATLAS_WIDTH * scale);
  let [x, y, bottom] = [0, 0, 0];
  const sprites = list((box, paint) => {
    const [half, above, below] = box.map((length) => Math.ceil(length * scale));
    if (x + 2 * half > right) [x, y] = [0, bottom];
    const sprite = { left: -half, top: -above } as Sprite;
    cells.push({ sprite, rect: [x, y, 2 * half, above + below], paint });
    x += 2 * half;
    bottom = Math.max(bottom, y + above + below);
    return sprite;
  });

  const sheet = Object.assign(document.createElement('canvas'), { width: right, height: bottom });
  const context = sheet.getContext('2d')!;
  context.lineCap = context.lineJoin = 'round';
  for (const { sprite, rect, paint } of cells) {
    context.save();
    context.beginPath();
    context.rect(...rect);
    context.clip();
    context.setTransform(scale, 0, 0, scale, rect[0] - sprite.left, rect[1] - sprite.top);
    paint(context);
    context.restore();
  }
  await Promise.all(
    cells.map(async ({ sprite, rect }) => (sprite.image = await createImageBitmap(sheet, ...rect))),
  );
  // Safari limits the memory of all canvases, and is slow to collect them.
  sheet.width = 0;
  return sprites;
}

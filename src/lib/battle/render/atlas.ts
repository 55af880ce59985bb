export type Context = CanvasRenderingContext2D;

/** A cell of the atlas, in pixels. `left` and `top` lead from the drawing's origin to the cell's corner. */
export interface Sprite {
  x: number;
  y: number;
  width: number;
  height: number;
  left: number;
  top: number;
}

/** `paint` draws round its origin, in the arena's units, and stays within the box. */
export type Bake = (box: Box, paint: (context: Context) => void) => Sprite;
export type Box = readonly [halfWidth: number, above: number, below: number];

const ATLAS_WIDTH = 400;
/** Keeps a smoothed edge from picking up its neighbour. */
const GUTTER = 2;

/** Lays out in rows every sprite that `list` asks for, then paints them on `sheet`. */
export function bakeAtlas<Sprites>(
  sheet: HTMLCanvasElement,
  scale: number,
  list: (bake: Bake) => Sprites,
): Sprites {
  const cells: [Sprite, (context: Context) => void][] = [];
  const right = Math.ceil(ATLAS_WIDTH * scale);
  let [x, y, bottom] = [0, 0, 0];
  const sprites = list((box, paint) => {
    const [half, above, below] = box.map((length) => Math.ceil(length * scale));
    if (x + 2 * half > right) [x, y] = [0, bottom];
    const sprite = { x, y, width: 2 * half, height: above + below, left: -half, top: -above };
    x += sprite.width + GUTTER;
    bottom = Math.max(bottom, y + sprite.height + GUTTER);
    cells.push([sprite, paint]);
    return sprite;
  });

  sheet.width = right;
  sheet.height = bottom;
  const context = sheet.getContext('2d')!;
  context.lineCap = context.lineJoin = 'round';
  for (const [cell, paint] of cells) {
    context.save();
    context.beginPath();
    context.rect(cell.x, cell.y, cell.width, cell.height);
    context.clip();
    context.setTransform(scale, 0, 0, scale, cell.x - cell.left, cell.y - cell.top);
    paint(context);
    context.restore();
  }
  return sprites;
}

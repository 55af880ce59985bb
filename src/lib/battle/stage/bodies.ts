import { paintAt, paintSprite, release, type Bitmap, type Box, type Context, type Sprite } from './canvas';
import { paintLayers } from './layers';
import { bannerOf, UNIFORMS } from './sides';

/** In radii: far larger than a unit's own circle, so that its face reads on a phone. It stands `feet` below its centre. */
export const BODY = { size: 3.2, feet: 0.75 };
/** A drawing's box, and where in it the feet are. */
const DRAWING = { size: 64, feet: 57 };
/** In radii: from the feet to the top of the head, and to the front of the base. */
export const HEIGHT = (BODY.size * DRAWING.feet) / DRAWING.size;
export const BASE_DEPTH = 0.6;
/** In a drawing's units. */
const EDGE = 1.7;
const BANNER = { x: -21, y: -74, pole: 48 };
/** A banner is this unit's size, and grows more slowly than a larger one. */
const PLAIN_RADIUS = 14;

/** All but the figure are painted when first asked for. */
export interface Body {
  /** The unit in its side's uniform. */
  figure: Sprite;
  mirrored: Sprite;
  flash: Sprite;
  base: Sprite;
  /** The figure standing on its base, for a crowd. */
  onBase: Sprite;
}

/** Any drawing becomes a unit of either side, so a new kind needs nothing else. */
export function paintBody(scale: number, picture: Bitmap, radius: number, side: number): Body {
  const uniform = UNIFORMS[side];
  const unit = (radius * BODY.size) / DRAWING.size;
  const bannerSize = Math.min(1, Math.sqrt(PLAIN_RADIUS / radius));
  const bannerTop = -DRAWING.feet + (BANNER.y + DRAWING.feet) * bannerSize;
  const sprite = (box: Box, paint: (context: Context) => void): Sprite =>
    paintSprite(scale * unit, box, paint);
  const stamp = (context: Context, { image, left, top }: Sprite, x = 0, y = 0): void => {
    context.save();
    context.translate(x, y);
    context.scale(1 / (scale * unit), 1 / (scale * unit));
    // It is the same size here, so finer smoothing would only take longer.
    context.imageSmoothingQuality = 'low';
    context.drawImage(image, left, top);
    context.restore();
  };
  const tint = (context: Context, colour: string): void => {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = colour;
    context.fillRect(-99, -99, 198, 198);
    context.globalCompositeOperation = 'source-over';
  };

  const box: Box = [34 + EDGE, 5 - bannerTop, 12];
  const dressed = sprite(box, (context) => {
    context.drawImage(picture, -DRAWING.size / 2, -DRAWING.feet, DRAWING.size, DRAWING.size);
    context.globalCompositeOperation = 'source-atop';
    uniform.sash(context);
    context.globalCompositeOperation = 'source-over';
    uniform.knot(context);
  });
  const edge = sprite(box, (context) => {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6)
      stamp(context, dressed, EDGE * Math.cos(turn), EDGE * Math.sin(turn));
    tint(context, uniform.edge);
  });
  const figure = sprite(box, (context) => {
    paintAt(context, BANNER.x, bannerTop, () => {
      context.scale(bannerSize, bannerSize);
      paintLayers(context, bannerOf(side, BANNER.pole / bannerSize));
    });
    stamp(context, edge);
    stamp(context, dressed);
  });
  [dressed.image, edge.image].forEach(release);
  let mirrored: Sprite, flash: Sprite, base: Sprite, onBase: Sprite;
  return {
    figure,
    get mirrored() {
      return (mirrored ??= sprite(box, (context) => {
        context.scale(-1, 1);
        stamp(context, figure);
      }));
    },
    get flash() {
      return (flash ??= sprite(box, (context) => {
        stamp(context, figure);
        tint(context, '#fff7');
      }));
    },
    get base() {
      return (base ??= sprite([box[0], 18, box[2]], (context) => paintLayers(context, uniform.base)));
    },
    get onBase() {
      return (onBase ??= sprite(box, (context) => {
        paintLayers(context, uniform.base);
        stamp(context, figure);
      }));
    },
  };
}

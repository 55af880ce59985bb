// Scenery as plain lists of paths, which a canvas paints and the help prints as SVG.
import type { Box } from '../rules/engine';
import { PAINT, paintPath, type Context, type Style } from './canvas';

export type Layer = [path: string, style: Style];

export const SHADE: Style = { fill: '#3123' };
export const inked = (fill: string, width = 1.5): Style => ({ fill, stroke: PAINT.ink, width });

/** A colour of six or eight digits by moonlight, which takes least from its blue. */
function dimmed(colour: string | undefined, brightness: number): string | undefined {
  return colour?.replace(/^#(..)(..)(..)/, (_, ...parts: string[]) => {
    const shares = [brightness, brightness, Math.sqrt(brightness)];
    const levels = shares.map((share, nth) => Math.round(share * parseInt(parts[nth], 16)));
    return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
  });
}

export function paintLayers(context: Context, layers: readonly Layer[], brightness = 1): void {
  for (const [path, style] of layers)
    paintPath(context, path, {
      ...style,
      fill: dimmed(style.fill, brightness),
      stroke: dimmed(style.stroke, brightness),
    });
}

export const svgOf = (layers: readonly Layer[]): string =>
  layers
    .map(
      ([path, { fill = 'none', stroke = 'none', width = 2, alpha = 1, dash = [0] }]) =>
        `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" opacity="${alpha}" stroke-dasharray="${dash}"/>`,
    )
    .join('');

/** From 0 to 1, and the same for the same number: scenery never changes between two pictures. */
export const jitter = (nth: number): number => Math.abs(Math.sin(nth * 12.9898) * 43758.5453) % 1;

export type Spot = [x: number, y: number];

/** Spots about `gap` apart all over a box, in staggered rows, each up to `stray` of a gap out of line. */
export function spotsIn({ left, top, right, bottom }: Box, gap: number, stray = 0.8): Spot[] {
  const [columns, rows] = [right - left, bottom - top].map((length) => Math.max(1, Math.round(length / gap)));
  const spots: Spot[] = [];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) {
      const seed = row * 31 + column * 7 + gap;
      const across = column + 0.5 + (row % 2 ? 0.2 : -0.2) + stray * (jitter(seed) - 0.5);
      const down = row + 0.5 + stray * (jitter(seed + 0.5) - 0.5);
      spots.push([left + ((right - left) * across) / columns, top + ((bottom - top) * down) / rows]);
    }
  return spots;
}

/** Spots about `gap` apart round the edge of a box, from the top down. */
export function spotsRound({ left, top, right, bottom }: Box, gap: number): Spot[] {
  const steps = (from: number, to: number): number[] => {
    const count = Math.max(1, Math.round((to - from) / gap));
    return Array.from({ length: count + 1 }, (_, nth) => from + ((to - from) * nth) / count);
  };
  return steps(top, bottom).flatMap((y, row, rows) =>
    (row % (rows.length - 1) ? [left, right] : steps(left, right)).map((x): Spot => [x, y]),
  );
}

/** One path with a mark at each spot. The mark is written in relative steps, from an `m`. */
export const marks = (spots: readonly Spot[], mark: string): string =>
  spots.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}${mark}`).join('');

/** A round mark. */
export const dot = (across: number, down = across): string =>
  `m${-across} 0a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

import { ELEMENT_ORDER, type Element, type Placement } from '../rules';
import type { Bake, Box, Context, Sprite } from './bake';
import { wardrobeFor, type Body } from './bodies';
import type { Look } from './look';
import { MOTIFS } from './motifs';

export const DIGIT_WIDTH = 10;

export const PAINT = {
  ink: '#2f2a26',
  white: '#fffaf0',
  gold: '#ffd95a',
  red: '#d63c24',
  green: '#2c8a58',
  health: '#a8f07c',
};

function outline(context: Context, path: string, fill: string, width = 1.4): void {
  const shape = new Path2D(path);
  context.fillStyle = fill;
  context.strokeStyle = PAINT.ink;
  context.lineWidth = width;
  context.fill(shape);
  context.stroke(shape);
}

function write(context: Context, text: string, size: number, fill: string, edge = 0): void {
  context.font = `900 ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.fillStyle = fill;
  context.strokeStyle = PAINT.ink;
  context.lineWidth = edge;
  if (edge) context.strokeText(text, 0, size * 0.37);
  context.fillText(text, 0, size * 0.37);
}

const square = (half: number): Box => [half, half, half];

export interface Sprites extends Record<Mark, Sprite> {
  bodyOf: (unit: Placement) => Body;
  /** By element. */
  motifs: Sprite[];
  /** By `TONE`. */
  digits: Sprite[][];
}
type Mark = keyof typeof SHAPES | 'meteor' | 'bead' | 'overcome' | 'feed' | 'alarm';

// prettier-ignore
export const SHAPES = {
  spark: [11, 'M0-10l2 7 6-3-4 6 6 4-7 0-2 6-3-6-7 1 5-5-4-6 6 3z', PAINT.white],
  smoke: [11, 'M-5 6a4 4 0 0 1-1-8 6 6 0 0 1 11-1 4.5 4.5 0 0 1 0 9z', '#b9b4ad'],
  snow: [9, 'M0-8l2 4.5h5L4 0l3 4H2L0 8l-2-4h-5l3-4-3-3.5h5z', '#eaf8ff'],
  slowed: [22, 'M-16-5q16 8 32-2v4Q0 7-16-1zM-15-3q-8-3-5-11 7 3 5 11zM14-4q-1-8 6-10 2 7-6 10zM-3 1q6 0 6 7-7 0-6-7z', '#8fd35f'],
  weakened: [8, 'M-3-7h6v6h4L0 7l-7-8h4z', '#b58be0'],
  favoured: [8, 'M0-7l7 6v4L0-2l-7 5v-4zM0 1l5 4v2L0 4l-5 3V5z', PAINT.gold],
  rage: [8, 'M-2-7q0 5-5 5v-3l2-2zM2-7q0 5 5 5v-3L5-7zM-2 7q0-5-5-5v3l2 2zM2 7q0-5 5-5v3L5 7z', '#ff4a30'],
  ice: [26, 'M-19 24l-5-26 9-17 16-6 16 8 7 18-5 23zM-15-19l5 12-3 12M17-17l-6 9', '#bfe8ffa6'],
  axe: [25, 'M-2-22h4v45h-4zM2-17q9 2 15-5 10 13 0 26-6-7-15-5z', '#f1f3f5'],
} as const;

export function listSprites(bake: Bake, look: Look): Sprites {
  const motif = (element: Element, scale = 1): Sprite =>
    bake(square(13 * scale), (context) => {
      const { path, colour, core } = MOTIFS[element];
      context.scale(scale, scale);
      outline(context, path, colour, 1.4 / Math.sqrt(scale));
      context.transform(0.45, 0, 0, 0.45, 2, 0);
      context.fillStyle = core;
      context.fill(new Path2D(path));
    });

  const seal = (character: string, path: string, fill: string): Sprite =>
    bake(square(11), (context) => {
      outline(context, path, fill);
      write(context, character, 13, PAINT.white);
    });

  return {
    bodyOf: wardrobeFor(bake, look),
    meteor: motif('fire', 3),
    bead: bake(square(4), (context) => {
      context.beginPath();
      context.arc(0, 0, 2.1, 0, 7);
      context.fillStyle = PAINT.health;
      context.strokeStyle = PAINT.green;
      context.lineWidth = 1.2;
      context.fill();
      context.stroke();
    }),
    ...(Object.fromEntries(
      Object.entries(SHAPES).map(([name, [half, path, fill]]) => [
        name,
        bake(square(half), (context) => outline(context, path, fill, half < 10 ? 1 : 1.4)),
      ]),
    ) as Record<keyof typeof SHAPES, Sprite>),
    motifs: ELEMENT_ORDER.map((element) => motif(element)),
    overcome: seal('克', 'M-9-9H9V9H-9z', PAINT.red),
    feed: seal('生', 'M0-9a9 9 0 1 0 .01 0z', PAINT.green),
    alarm: seal('!', 'M0-10 10 0 0 10-10 0z', PAINT.red),
    digits: [PAINT.white, PAINT.gold, PAINT.health, '#ff8a6e'].map((fill) =>
      [...'0123456789+'].map((digit) => bake([8, 10, 10], (context) => write(context, digit, 16, fill, 3.5))),
    ),
  };
}

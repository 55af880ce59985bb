import { ELEMENT_ORDER, GUARDIANS, RULES, type Element } from '../rules';
import type { Bake, Box, Context, Sprite } from './atlas';
import { DRAWINGS } from './drawings';
import { MOTIFS } from './motifs';

/** In radii: far larger than a unit's own circle, so that its face reads on a phone. It stands `feet` below its centre. */
export const BODY = { size: 3.2, feet: 0.75 };
/** Of a drawing's height, how far down the feet are. */
const FEET_SHARE = 57 / 64;
export const HEIGHT = BODY.size * FEET_SHARE;
const EDGE = 1.7;
export const ROCK_RADIUS = 40;
export const DIGIT_WIDTH = 10;

export const PAINT = {
  ink: '#2f2a26',
  white: '#fffaf0',
  gold: '#ffd95a',
  red: '#d63c24',
  green: '#2c8a58',
  sides: ['#f4573a', '#4f93f5'],
};

type Pictures = Record<keyof typeof DRAWINGS, HTMLImageElement>;
let pictures: Promise<Pictures> | undefined;

export function loadPictures(): Promise<Pictures> {
  return (pictures ??= Promise.all(
    Object.entries(DRAWINGS).map(async ([name, svg]) => {
      const image = new Image();
      // Firefox draws no SVG that lacks a size.
      image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace('<svg', '<svg width="256" height="256"'))}`;
      await new Promise((resolve) => (image.onload = resolve));
      return [name, image];
    }),
  ).then(Object.fromEntries));
}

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

export interface Body {
  flash: Sprite;
  /** For each side: the unit edged in its colour, its ring, and for a crowd the one standing in the other. */
  edged: Sprite[];
  ring: Sprite[];
  ringed: Sprite[];
}

export interface Sprites extends Record<Mark, Sprite> {
  /** By element. Only the guardians that take part are drawn. */
  bodies: Body[];
  guardians: (Body | undefined)[];
  motifs: Sprite[];
  /** By `TONE`. */
  digits: Sprite[][];
}
type Mark = keyof typeof SHAPES | 'rock' | 'meteor' | 'bead' | 'overcome' | 'feed' | 'alarm';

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

export function listSprites(bake: Bake, images: Pictures, sides: string[], guardians: Element[]): Sprites {
  function body(image: HTMLImageElement, radius: number): Body {
    const size = radius * BODY.size;
    const box: Box = [size / 2 + EDGE, size * FEET_SHARE + EDGE, size * 0.2];
    const figure = (context: Context): void => context.drawImage(image, -size / 2, EDGE - box[1], size, size);
    const tint = (context: Context, colour: string): void => {
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = colour;
      context.fillRect(-size, -size, 2 * size, 2 * size);
    };
    // In a scrum the rings are hidden, and only this edge tells friend from foe.
    const edged = (context: Context, side: number): void => {
      for (let turn = 0; turn < 6; turn++) {
        context.save();
        context.translate(EDGE * Math.cos(turn * 1.05), EDGE * Math.sin(turn * 1.05));
        figure(context);
        context.restore();
      }
      tint(context, PAINT.sides[side]);
      figure(context);
    };
    const ring = (context: Context, side: number): void => {
      context.beginPath();
      context.ellipse(0, -2, radius * 1.4, radius * 0.62, 0, 0, 7);
      context.fillStyle = `${sides[side]}40`;
      context.strokeStyle = sides[side];
      context.lineWidth = 3;
      context.lineCap = 'butt';
      context.setLineDash(side ? [7, 4] : []);
      context.fill();
      context.stroke();
    };
    return {
      flash: bake(box, (context) => {
        figure(context);
        tint(context, '#fff9');
      }),
      edged: [0, 1].map((side) => bake(box, (context) => edged(context, side))),
      ring: [0, 1].map((side) => bake([box[0], radius, box[2]], (context) => ring(context, side))),
      ringed: [0, 1].map((side) =>
        bake(box, (context) => {
          edged(context, side);
          context.globalCompositeOperation = 'destination-over';
          ring(context, side);
        }),
      ),
    };
  }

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

  const rock = ROCK_RADIUS * 1.2;
  return {
    guardians: ELEMENT_ORDER.map((element) =>
      guardians.includes(element) ? body(images[GUARDIANS[element].kind], RULES.guardianRadius) : undefined,
    ),
    rock: bake([rock, rock * 1.2, rock * 0.8], (context) =>
      context.drawImage(images.rock, -rock, -rock * 1.2, rock * 2, rock * 2),
    ),
    meteor: motif('fire', 3),
    bead: bake(square(5), (context) => {
      const glow = (context.fillStyle = context.createRadialGradient(0, 0, 1.3, 0, 0, 5));
      [PAINT.white, '#ffb81e', '#ffb81e40', '#ffb81e00'].forEach((colour, nth) =>
        glow.addColorStop(nth / 3, colour),
      );
      context.fillRect(-5, -5, 10, 10);
    }),
    bodies: ELEMENT_ORDER.map((element) => body(images[element], RULES.unitRadius)),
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
    digits: [PAINT.white, PAINT.gold, '#a8f07c', '#ff8a6e'].map((fill) =>
      [...'0123456789+'].map((digit) => bake([8, 10, 10], (context) => write(context, digit, 16, fill, 3.5))),
    ),
  };
}

// The small things that are stamped on the stage: marks, missiles and bits that fly.
import { boxPath, ovalPath, PAINT } from './canvas';

/** Half of its box, its path and its fill. Then any lines on it, in ink unless they have a colour. */
type ShapeArt = readonly [half: number, path: string, fill: string, lines?: string, colour?: string];

/** A tile with a trigram on it. Its lines are given from the top, and a 1 is whole. */
function trigram(lines: string, fill: string): ShapeArt {
  const bars = [...lines].map((whole, nth) => `M-6 ${5 * nth - 5}${+whole ? 'h12' : 'h3.5m5 0h3.5'}`);
  return [11, boxPath(-10, -10, 20, 20, 4), fill, bars.join('')];
}

// prettier-ignore
const MARKS = {
  spark: [11, 'M0-10l2 7 6-3-4 6 6 4-7 0-2 6-3-6-7 1 5-5-4-6 6 3z', PAINT.white],
  smoke: [11, 'M-5 6a4 4 0 0 1-1-8 6 6 0 0 1 11-1 4.5 4.5 0 0 1 0 9z', '#b9b4ad'],
  snow: [9, 'M0-8l2 4.5h5L4 0l3 4H2L0 8l-2-4h-5l3-4-3-3.5h5z', '#eaf8ff'],
  star: [9, 'M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z', PAINT.gold],
  bead: [4, ovalPath(2.2), PAINT.healing],
  slowed: [22, 'M-16-5q16 8 32-2v4Q0 7-16-1zM-15-3q-8-3-5-11 7 3 5 11zM14-4q-1-8 6-10 2 7-6 10zM-3 1q6 0 6 7-7 0-6-7z', '#8fd35f'],
  weakened: [8, 'M-3-7h6v6h4L0 7l-7-8h4z', '#b58be0'],
  favoured: [8, 'M0-7l7 6v4L0-2l-7 5v-4zM0 1l5 4v2L0 4l-5 3V5z', PAINT.gold],
  hastened: [8, 'M2-7-5 1h4l-1 6 7-8H1z', PAINT.gold],
  shield: [8, 'M0-7l6 2q1 8-6 12-7-4-6-12z', '#cfe9ff'],
  rage: [8, 'M-2-7q0 5-5 5v-3l2-2zM2-7q0 5 5 5v-3L5-7zM-2 7q0-5-5-5v3l2 2zM2 7q0-5 5-5v3L5 7z', '#ff4a30'],
  ice: [26, 'M-19 24l-5-26 9-17 16-6 16 8 7 18-5 23zM-15-19l5 12-3 12M17-17l-6 9', '#bfe8ffa6'],
  axe: [25, 'M-2-22h4v45h-4zM2-17q9 2 15-5 10 13 0 26-6-7-15-5z', '#f1f3f5'],
  bubble: [29, ovalPath(25, 27), '#cfe9ff38', 'M-19-9q3-9 11-12', PAINT.white],
  drawn: [10, 'M-6-7H6V3H2l-3 4V3h-5z', '#f2b24e', 'M0-4.5v2M0 .5v.1'],
  parted: [10, ovalPath(8), '#dcefd9', 'M-3.5-1.5h7m-7 5h7M0-5v8M-6 6 6-6', PAINT.red],
  pointer: [10, 'M-8-7H8L0 7z', PAINT.gold],
  cure: [8, 'M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z', PAINT.healing],
  flame: [9, 'M0 7c-9 0-7-9-4-11l2 3q-1-5 4-7c-1 6 9 13-2 15z', '#ff8a3a', 'M0 4V2', PAINT.gold],
  shred: [5, 'M-3-2h6v4h-6z', '#ea4a30'],

  gourd: [12, 'M-2.5-2a4 4 0 1 1 5 0 6 6 0 1 1-5 0z', '#f6c84c', 'M-2.5-2h5M0-9v-2', PAINT.green],
  cracker: [13, 'M-4-6h8v16h-8zM0-6q0-5 4-5-4 0-4 5', '#ea4a30', 'M-2.5-3h5m-5 10h5M5-11h0', PAINT.gold],
  dagger: [12, 'M0-11l3 4V3h3v3H1.5v5h-3V6H-6V3h3V-7z', '#f1f3f5'],
  breaker: [13, 'M-11 8Q-8-9 3-9q8 0 8 7-5-4-7 0-2 6 7 10z', '#4aa6de', 'M-4-3q5-7 12-2M-8 6h6', PAINT.white],

  bang: [36, 'M0-34l7 18 17-11-5 19 16 5-16 8 9 18-19-8-7 19-7-19-19 10 7-19-18-6 18-8-8-18 18 9z', '#ffc63d', 'M0-14v7M12-6 7-3m4 12L6 5M-1 14V8m-12 0 6-4m-5-11 6 4', PAINT.red],
  roar: [48, 'M-27-16q-8 16 0 32-14-16 0-32zM-36-25q-12 25 0 50-20-25 0-50zM27-16q8 16 0 32 14-16 0-32zM36-25q12 25 0 50 20-25 0-50z', '#ffd27a'],
  slash: [32, 'M-28-26Q6-8 28 26-6 4-28-26zM28-26Q6 4-28 26-6-8 28-26z', PAINT.white],
  splash: [36, 'M-26 14q0-14-8-22 12 0 16 8 0-14-4-22 12 4 14 16Q-6-22 0-30q6 8 8 24 2-12 14-16-4 8-4 22 4-8 16-8-8 8-8 22-26 10-52 0z', '#bfe6fab0'],
  bolt: [62, 'M2-60h16L6-36h11L3-14h8L-4 12l3-20h-9l9-22h-10z', '#fff27a'],

  heaven: trigram('111', PAINT.gold),
  soil: trigram('000', '#e5c188'),
  thunder: trigram('001', '#d9bdf7'),
  wind: trigram('110', '#b9e08a'),
  abyss: trigram('010', '#9cd2f5'),
  blaze: trigram('101', '#ffa27a'),
  mountain: trigram('100', '#d5d6d2'),
  lake: trigram('011', '#9fe6d2'),
} as const;

/** These have no ink line, so that they are never taken for a missile. */
export const WEATHER = {
  petal: [5, 'M-4 1q2-6 8-3-1 6-8 3z', '#f7a9bd'],
  cinder: [4, 'M0-3.5 2 0 0 3.5-2 0z', '#ff7a2e'],
  dust: [15, 'M-14 1q10-5 28-2-16 0-28 2zM-6 5q8-3 16-1z', '#fff6dc'],
  leaf: [6, 'M0 5-5 0l3-1-1-3 3 1 2-3 1 4 3 1z', '#dd6a3a'],
  flake: [4, ovalPath(2.4), '#fff', 'M-1 2.4h2', '#b9cfdd'],
} as const;

export type Shape = keyof typeof MARKS | keyof typeof WEATHER;
export const SHAPES: Record<Shape, ShapeArt> = { ...MARKS, ...WEATHER };

/** A piece is its symbol in a position. */
export type Piece =
  '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | 'c' | 'g' | 's' | 't' | 'l' | 'x' | 'b' | 'r';

export const EMPTY = '.';
export const CAT = 'c';
export const GRAVE = 'g';
export const STONE = 'x';
export const BOMB = 'b';
export const RAINBOW = 'r';

/** What a piece scores when it is placed or made, and what three of it make. */
export const PIECES: Readonly<Record<Piece, { points: number; makes?: Piece }>> = {
  1: { points: 5, makes: '2' },
  2: { points: 20, makes: '3' },
  3: { points: 100, makes: '4' },
  4: { points: 500, makes: '5' },
  5: { points: 1500, makes: '6' },
  6: { points: 5000, makes: '7' },
  7: { points: 20_000, makes: '8' },
  8: { points: 100_000 },
  c: { points: 0 },
  g: { points: 50, makes: 's' },
  s: { points: 1000, makes: 't' },
  t: { points: 5000, makes: 'l' },
  l: { points: 10_000 },
  x: { points: 0 },
  b: { points: 0 },
  r: { points: 0 },
};

/** The two lines of pieces that merge, lowest first. */
export const LADDERS: Readonly<Record<'village' | 'graves', readonly Piece[]>> = {
  village: ['1', '2', '3', '4', '5', '6', '7', '8'],
  graves: ['g', 's', 't', 'l'],
};

/** A group of this many merges; a larger one scores double. */
export const GROUP_SIZE = 3;

/** Percentages by piece. Their order decides every draw of every saved and shared game. */
export type Odds = readonly (readonly [Piece, number])[];

export const oddsWithCats = (cats: number): Odds => [
  ['1', 76 - cats],
  ['2', 15],
  ['3', 5],
  ['4', 2],
  [CAT, cats],
  [BOMB, 1],
  [RAINBOW, 1],
];

export const USUAL_ODDS = oddsWithCats(2);

/** Tiers 1 to 4: what a new board holds, and what an unmatched rainbow becomes. */
export const LOW_TIER_ODDS = USUAL_ODDS.slice(0, 4);

export const isPiece = (symbol: string): symbol is Piece => Object.hasOwn(PIECES, symbol);

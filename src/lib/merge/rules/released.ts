// The first ruleset as the constants and functions that outside programs import from the index.
// They know no other board, so the app asks a game's ruleset instead.
import { gridOf, type Board } from './board';
import type { Game } from './game';
import { letterFor, lettersOf, moveFor, tapOn, type Move } from './moves';
import { MAX_POSITION_CHARACTERS, readPosition, type PositionFault } from './position';
import { coinsAt, laddersOf, modeOf, PRACTICE, starsAt } from './ruleset';
import type { Mode, Piece, PieceRules, Square } from './ruleset';
import { deal } from './start';
import { MEADOW } from '../content/meadow';

const grid = gridOf(MEADOW);
export const { columns: SIDE, plate: PLATE, field: FIELD, neighbours: NEIGHBOURS } = grid;
export const { columnOf, rowOf, emptyBoard } = grid;
export const cellsOf: (board: Board, square: Square) => number[] = grid.cellsOf;
export const groupAt: (board: Board, cell: number, square?: Square) => number[] = grid.groupAt;

export const CAT = 'c';
export const GRAVE = 'g';
export const STONE = 'x';
export const BOMB = 'b';
export const RAINBOW = 'r';

export const PIECES: Readonly<Record<Piece, Pick<PieceRules, 'points' | 'makes'>>> = Object.fromEntries(
  Object.entries(MEADOW.pieces).map(([piece, { points, makes }]) => [
    piece,
    makes ? { points, makes } : { points },
  ]),
);
export const LADDERS = { village: laddersOf(MEADOW)[0], graves: laddersOf(MEADOW)[1] };
export const isPiece = (symbol: string): boolean => Object.hasOwn(PIECES, symbol);

export const MODE_NAMES: readonly Mode[] = Object.keys(MEADOW.modes);
export const MODES: typeof MEADOW.modes = { ...MEADOW.modes, [PRACTICE]: modeOf(MEADOW, PRACTICE) };
export const isMode = (name: unknown): name is Mode => MODE_NAMES.includes(name as Mode);
export const starsFor = (mode: Mode, score: number): number => starsAt(MEADOW, mode, score);

export const POINTS_PER_COIN = MEADOW.pointsPerCoin;
export const coinsFor = (score: number): number => coinsAt(MEADOW, score);

export type ShopItem = Piece;
export const SHOP_ITEMS: readonly ShopItem[] = MEADOW.shop.map(({ piece }) => piece);
export const PRICES = Object.fromEntries(MEADOW.shop.map(({ piece, price }) => [piece, price]));
export const STOCK = Object.fromEntries(MEADOW.shop.map(({ piece, stock }) => [piece, stock]));

export const LOG_LETTERS = lettersOf(MEADOW);
export const moveAt = (cell: number): Move => tapOn(MEADOW, cell);
export const moveOf = (letter: string): Move => moveFor(MEADOW, letter);
export const letterOf = (move: Move): string => letterFor(MEADOW, move);

export const newGame = (mode: Mode, seed: number): Game => deal(MEADOW, mode, seed);

const FAULTS = {
  tooLong: (found: string) => `it has ${found} characters, and the limit is ${MAX_POSITION_CHARACTERS}`,
  parts: (found: string) => `it needs 3 parts (board, hand, steps), not ${found}`,
  rows: (found: string) => `the board needs ${SIDE} rows, not ${found}`,
  rowLength: (found: string, row: number) => `row ${row} needs ${SIDE} cells, not ${found}`,
  symbol: (found: string, row: number) => `unknown symbol "${found}" in row ${row}`,
  handOnly: (found: string, row: number) => `"${found}" in row ${row} can only be in hand or on the plate`,
  hand: (found: string) => `the hand needs one piece, not "${found}"`,
  steps: (found: string) => `steps must be 0 to 999999 or "-", not "${found}"`,
};

export class PositionError extends Error implements PositionFault {
  readonly reason: keyof typeof FAULTS;
  readonly found: string;
  readonly row: number;

  constructor(reason: keyof typeof FAULTS, found: string | number, row = 0) {
    super(`Bad position: ${FAULTS[reason](`${found}`, row)}`);
    this.reason = reason;
    this.found = `${found}`;
    this.row = row;
  }
}

/** Opens a position as a practice game. Throws a `PositionError`. */
export function parsePosition(text: string, seed: number): Game {
  const opened = readPosition(MEADOW, text, seed);
  if (opened.ok) return opened.game;
  const { reason, found, row } = opened.fault;
  // Only a board with holes has the fault `hole`.
  throw new PositionError(reason as keyof typeof FAULTS, found, row);
}

import { EMPTY, type Piece } from './pieces';

export type Square = Piece | typeof EMPTY;

/** 36 squares in reading order. The first is the plate. */
export type Board = readonly Square[];

export const SIDE = 6;
export const PLATE = 0;

const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);

/** Every cell but the plate. */
export const FIELD: readonly number[] = CELLS.slice(1);

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);

/** Rows plus columns apart. */
export const distance = (a: number, b: number): number =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));

/** For each cell, the cells of the field that share an edge with it. */
export const NEIGHBOURS: readonly (readonly number[])[] = CELLS.map((cell) =>
  [cell - SIDE, cell - 1, cell + 1, cell + SIDE].filter(
    (other) => FIELD.includes(other) && distance(cell, other) === 1,
  ),
);

export const emptyBoard = (): Square[] => CELLS.map(() => EMPTY);

export const cellsOf = (board: Board, square: Square): number[] =>
  FIELD.filter((cell) => board[cell] === square);

/** `cell`, then every cell holding `square` that connects to it, whatever `cell` itself holds. */
export function groupAt(board: Board, cell: number, square: Square = board[cell]): number[] {
  const group = [cell];
  for (const member of group) {
    for (const next of NEIGHBOURS[member]) {
      if (board[next] === square && !group.includes(next)) group.push(next);
    }
  }
  return group;
}

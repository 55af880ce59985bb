import { SIDE } from '../../rules';

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);

/** The style that puts a `.spot` on a cell. */
export const spotAt = (cell: number): string => `--x:${columnOf(cell)};--y:${rowOf(cell)}`;

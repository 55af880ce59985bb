import { columnOf, rowOf } from '../../rules';

/** The style that puts a `.spot` on a cell. */
export const spotAt = (cell: number): string => `--x:${columnOf(cell)};--y:${rowOf(cell)}`;

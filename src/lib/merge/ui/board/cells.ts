import { piecesText } from '$lib/i18n/pieces';
import type { BoardGrid } from '../../rules';

/** The style that puts a `.spot` on a cell. */
export const spotAt = (grid: BoardGrid, cell: number): string =>
  `left:${(100 * grid.columnOf(cell)) / grid.columns}%;top:${(100 * grid.rowOf(cell)) / grid.rows}%`;

export const cellName = (grid: BoardGrid, cell: number): string =>
  cell === grid.plate ? piecesText().plate : piecesText().cell(grid.rowOf(cell) + 1, grid.columnOf(cell) + 1);

/** The cell at a column and row, unless that is a hole or off the board. */
export function cellAt(grid: BoardGrid, column: number, row: number): number | undefined {
  const cell = row * grid.columns + column;
  return column >= 0 && column < grid.columns && grid.taps.includes(cell) ? cell : undefined;
}

/** The next cell in a direction, across any hole. At the edge it is `from` itself. */
export function cellBeyond(grid: BoardGrid, from: number, [right, down]: [number, number]): number {
  for (let steps = 1; steps < Math.max(grid.columns, grid.rows); steps++) {
    const cell = cellAt(grid, grid.columnOf(from) + right * steps, grid.rowOf(from) + down * steps);
    if (cell !== undefined) return cell;
  }
  return from;
}

/** Of `cells`, the nearest to the middle of the board. */
export function middleOf(grid: BoardGrid, cells: readonly number[]): number | undefined {
  const middle = ((grid.rows - 1) >> 1) * grid.columns + ((grid.columns - 1) >> 1);
  return [...cells].sort((a, b) => grid.distance(a, middle) - grid.distance(b, middle)).at(0);
}

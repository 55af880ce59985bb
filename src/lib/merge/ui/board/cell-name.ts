import { piecesText } from '$lib/i18n/pieces';
import { columnOf, PLATE, rowOf } from '../../rules';

export const cellName = (cell: number): string =>
  cell === PLATE ? piecesText().plate : piecesText().cell(rowOf(cell) + 1, columnOf(cell) + 1);

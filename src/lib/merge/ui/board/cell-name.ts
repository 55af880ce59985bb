import { piecesText } from '$lib/i18n/pieces';
import { PLATE } from '../../rules';
import { columnOf, rowOf } from './grid';

export const cellName = (cell: number): string =>
  cell === PLATE ? piecesText().plate : piecesText().cell(rowOf(cell) + 1, columnOf(cell) + 1);

import { EMPTY, type Board, type Piece } from '../../rules';

/** A piece as it is drawn. Its `key` names the element that draws it. */
export interface Figure {
  key: object;
  piece: Piece;
  cell: number;
}

/**
 * The figures that draw `board`, given those that drew the last. One that has left its cell serves for a newcomer of
 * its kind, so a cat that walks is moved, not drawn afresh. They keep their order, as moving an element restyles it.
 */
export function figuresFor(cells: readonly number[], board: Board, last: readonly Figure[]): Figure[] {
  const stays = ({ cell, piece }: Figure): boolean => board[cell] === piece && cells.includes(cell);
  const taken = new Set(last.filter(stays).map(({ cell }) => cell));
  const open = cells.filter((cell) => board[cell] !== EMPTY && !taken.has(cell));
  const kept = last.flatMap((figure) => {
    if (stays(figure)) return figure;
    const at = open.findIndex((cell) => board[cell] === figure.piece);
    return at < 0 ? [] : { ...figure, cell: open.splice(at, 1)[0] };
  });
  return [...kept, ...open.map((cell) => ({ key: {}, piece: board[cell], cell }))];
}

import type { Board } from './board';
import { buryTrappedCats } from './cats';
import { mergeAt, rainbowMatch, type Draft } from './merging';
import { BOMB, CAT, EMPTY, GRAVE, PIECES, RAINBOW, type Piece } from './pieces';

/**
 * Place, merge and bury: all of a turn that a player can foresee.
 * `unmatched` is what a rainbow becomes if nothing would merge. `cell` must be a legal one.
 */
export function placeOn(board: Board, hand: Piece, cell: number, unmatched: Piece): Draft {
  const draft: Draft = { board: [...board], events: [] };
  if (hand === BOMB) bomb(draft, cell);
  else put(draft, cell, hand === RAINBOW ? (rainbowMatch(board, cell) ?? unmatched) : hand, hand === RAINBOW);
  mergeAt(draft, cell);
  buryTrappedCats(draft, cell);
  return draft;
}

function put({ board, events }: Draft, cell: number, piece: Piece, rainbow: boolean): void {
  board[cell] = piece;
  events.push({ kind: 'placed', cell, piece, rainbow, points: PIECES[piece].points });
}

function bomb({ board, events }: Draft, cell: number): void {
  const piece = board[cell] as Piece;
  const leaves = piece === CAT ? GRAVE : EMPTY;
  board[cell] = leaves;
  events.push({ kind: 'bombed', cell, piece, leaves, points: piece === CAT ? PIECES[GRAVE].points : 0 });
}

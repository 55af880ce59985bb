import { groupAt, type Board, type Square } from './board';
import type { GameEvent } from './events';
import { EMPTY, GROUP_SIZE, LADDERS, PIECES, type Piece } from './pieces';

/** A private copy of a board that a move is changing, and what has happened to it so far. */
export interface Draft {
  board: Square[];
  events: GameEvent[];
}

export const wouldMerge = (board: Board, cell: number, piece: Piece): boolean =>
  PIECES[piece].makes !== undefined && groupAt(board, cell, piece).length >= GROUP_SIZE;

/** The lowest tier that would merge on `cell`, if any would. */
export const rainbowMatch = (board: Board, cell: number): Piece | undefined =>
  LADDERS.village.find((piece) => wouldMerge(board, cell, piece));

/** Merges the group on `cell` into that cell, for as long as it merges again. */
export function mergeAt(draft: Draft, cell: number): void {
  const { board, events } = draft;
  const from = board[cell];
  if (from === EMPTY) return;
  const into = PIECES[from].makes;
  if (!into) return;
  const cells = groupAt(board, cell);
  if (cells.length < GROUP_SIZE) return;

  for (const member of cells) board[member] = EMPTY;
  board[cell] = into;
  const doubled = cells.length > GROUP_SIZE;
  const points = PIECES[into].points * (doubled ? 2 : 1);
  const link = events.filter(({ kind }) => kind === 'merged').length + 1;
  events.push({ kind: 'merged', cell, cells, from, into, points, doubled, link });
  mergeAt(draft, cell);
}

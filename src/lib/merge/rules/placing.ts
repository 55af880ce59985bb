// Place, merge and bury: all of a turn that a player can foresee.
import { gridOf, type Board } from './board';
import type { BoardChange } from './game';
import { EMPTY, type Odds, type Piece, type Ruleset } from './ruleset';
import { trappedWalkers } from './walkers';

/** `cell` must be a legal one. `pick` says what a wild piece becomes where nothing would merge. */
export function placeOn(
  rules: Ruleset,
  board: Board,
  hand: Piece,
  cell: number,
  pick: (odds: Odds) => Piece,
): BoardChange {
  const change: BoardChange = { rules, board: [...board], events: [] };
  if (rules.pieces[hand].clears) clear(change, cell, hand);
  else put(change, cell, hand, pick);
  settleAt(change, cell);
  return change;
}

/** What follows from a piece coming to `cell`. */
export function settleAt(change: BoardChange, cell: number): void {
  mergeAt(change, cell);
  buryTrapped(change, cell);
}

export const wouldMerge = (rules: Ruleset, board: Board, cell: number, piece: Piece): boolean =>
  !!rules.pieces[piece].makes && gridOf(rules).groupAt(board, cell, piece).length >= rules.merge.size;

function put(change: BoardChange, cell: number, hand: Piece, pick: (odds: Odds) => Piece): void {
  const { rules, board, events } = change;
  const { wild, points } = rules.pieces[hand];
  const match = wild?.matches.find((piece) => wouldMerge(rules, board, cell, piece));
  const piece = wild ? (match ?? pick(wild.otherwise)) : hand;
  board[cell] = piece;
  const gained = wild ? rules.pieces[piece].points : 0;
  events.push({ kind: 'placed', cell, piece, rainbow: !!wild, points: points + gained });
}

function clear({ rules: { pieces }, board, events }: BoardChange, cell: number, hand: Piece): void {
  const piece = board[cell];
  const leaves = pieces[piece].walks?.leaves ?? EMPTY;
  board[cell] = leaves;
  const gained = leaves === EMPTY ? 0 : pieces[leaves].points;
  events.push({ kind: 'bombed', cell, piece, leaves, points: pieces[hand].points + gained });
}

/** Merges the group on `cell` into that cell, for as long as it merges again. */
export function mergeAt(change: BoardChange, cell: number): void {
  const { rules, board, events } = change;
  const from = board[cell];
  const into = rules.pieces[from]?.makes;
  if (!into) return;
  const cells = gridOf(rules).groupAt(board, cell);
  if (cells.length < rules.merge.size) return;

  for (const member of cells) board[member] = EMPTY;
  board[cell] = into;
  const doubled = cells.length > rules.merge.size;
  const points = rules.pieces[into].points * (doubled ? rules.merge.bonus : 1);
  const link = events.filter(({ kind }) => kind === 'merged').length + 1;
  events.push({ kind: 'merged', cell, cells, from, into, points, doubled, link });
  mergeAt(change, cell);
}

/** What the trapped leave then merges, the nearest to the cell `played` first. */
function buryTrapped(change: BoardChange, played: number): void {
  const { rules, board, events } = change;
  const cells = trappedWalkers(rules, board);
  if (cells.length === 0) return;
  const { distance } = gridOf(rules);
  cells.sort((a, b) => distance(a, played) - distance(b, played) || a - b);

  const left = cells.map((cell) => rules.pieces[board[cell]].walks!.leaves);
  cells.forEach((cell, i) => (board[cell] = left[i]));
  const points = left.reduce((total, piece) => total + rules.pieces[piece].points, 0);
  events.push({ kind: 'buried', cells, points });
  for (const [i, cell] of cells.entries()) if (board[cell] === left[i]) mergeAt(change, cell);
}

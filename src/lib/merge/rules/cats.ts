import type { Chance } from '../../core/chance';
import { cellsOf, distance, groupAt, NEIGHBOURS, type Board } from './board';
import { mergeAt, type Draft } from './merging';
import { CAT, EMPTY, GRAVE, PIECES } from './pieces';

const exits = (board: Board, cell: number): number[] => NEIGHBOURS[cell].filter((to) => board[to] === EMPTY);

/** The cats whose group touches no empty cell, in reading order. */
export const trappedCats = (board: Board): number[] =>
  cellsOf(board, CAT).filter((cell) => groupAt(board, cell).every((cat) => exits(board, cat).length === 0));

export function buryTrappedCats(draft: Draft, played: number): void {
  const { board, events } = draft;
  const cells = trappedCats(board).sort((a, b) => distance(a, played) - distance(b, played) || a - b);
  if (cells.length === 0) return;
  for (const cell of cells) board[cell] = GRAVE;
  events.push({ kind: 'buried', cells, points: cells.length * PIECES[GRAVE].points });
  for (const cell of cells) if (board[cell] === GRAVE) mergeAt(draft, cell);
}

export function walkCats({ board, events }: Draft, played: number, chance: Chance): void {
  const walks: { from: number; to: number }[] = [];
  const yetToWalk = cellsOf(board, CAT).filter((cell) => cell !== played);
  for (;;) {
    // Looking again from the first cat lets a blocked one follow into a cell that was just left.
    const next = yetToWalk.findIndex((cell) => exits(board, cell).length > 0);
    if (next < 0) break;
    const [from] = yetToWalk.splice(next, 1);
    const to = chance.pick(exits(board, from));
    board[from] = EMPTY;
    board[to] = CAT;
    walks.push({ from, to });
  }
  if (walks.length > 0) events.push({ kind: 'walked', walks });
}

import type { Chance } from '../../core/chance';
import { emptyBoard, FIELD, type Board } from './board';
import { trappedCats } from './cats';
import { chanceIn, type Game } from './game';
import { nthDraw } from './hand';
import { wouldMerge } from './merging';
import { MODES, type Mode } from './modes';
import { CAT, LOW_TIER_ODDS, STONE, type Piece } from './pieces';
import { STOCK } from './shop';

const SCATTERED = { stones: 4, cats: 3, pieces: 6 };

/** What every game has in common before its first move. */
export const UNPLAYED = { log: '', waiting: [], score: 0, stock: STOCK, turns: 0, over: null };

export function newGame(mode: Mode, seed: number): Game {
  return {
    ...UNPLAYED,
    mode,
    position: null,
    seed,
    board: scatter(chanceIn({ mode, seed }, 'board', 0)),
    hand: nthDraw({ mode, seed }, 0),
    draws: 1,
    steps: MODES[mode].steps,
  };
}

/** Deals again until nothing is ready to merge and no cat is trapped. */
function scatter(chance: Chance): Board {
  const pieces = [
    ...Array<Piece>(SCATTERED.stones).fill(STONE),
    ...Array<Piece>(SCATTERED.cats).fill(CAT),
    ...Array.from({ length: SCATTERED.pieces }, () => chance.weighted(LOW_TIER_ODDS)),
  ];
  for (;;) {
    const board = emptyBoard();
    const cells = chance.shuffled(FIELD);
    pieces.forEach((piece, i) => (board[cells[i]] = piece));
    const merges = pieces.some((piece, i) => wouldMerge(board, cells[i], piece));
    if (!merges && trappedCats(board).length === 0) return board;
  }
}

// Pieces that leap, such as monkeys: each shows where it will land, and is caught if that cell is played.
import type { Chance } from '../../core/chance';
import { gridOf, type Board } from './board';
import type { BoardChange, Hop } from './game';
import { EMPTY, perRuleset, type Piece, type Ruleset } from './ruleset';

export const hasLeapers = perRuleset(({ pieces }) => Object.values(pieces).some(({ leaps }) => leaps));

/** An empty cell for each leaper, in reading order, for as long as there are any. */
export function aimLeaps(rules: Ruleset, board: Board, chance: Chance): Hop[] {
  const { cellsOf, field } = gridOf(rules);
  const landings = chance.shuffled(cellsOf(board, EMPTY));
  return field
    .filter((cell) => rules.pieces[board[cell]]?.leaps)
    .slice(0, landings.length)
    .map((from, i) => ({ from, to: landings[i] }));
}

/** Makes the leaps that were shown. Gives what a leaper gave up, if its landing was the cell `played`. */
export function leap({ rules, board, events }: BoardChange, aimed: readonly Hop[], played: number): Piece[] {
  const gifts: Piece[] = [];
  const leaps: Hop[] = [];
  for (const { from, to } of aimed) {
    const piece = board[from];
    const gift = rules.pieces[piece]?.leaps?.gives;
    // It was cleared.
    if (!gift) continue;
    board[from] = EMPTY;
    if (to === played) {
      gifts.push(gift);
      events.push({ kind: 'caught', cell: from, piece, gift });
    } else {
      board[to] = piece;
      leaps.push({ from, to });
    }
  }
  if (leaps.length > 0) events.push({ kind: 'leapt', leaps });
  return gifts;
}

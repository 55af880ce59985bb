import { EMPTY, gridOf, isObstacle, refusalOf, rulesetOf, tapOn } from '../rules';
import type { Game, Move, Ruleset, Square } from '../rules';
import { bestCandidate, merges, candidatesFor, type Candidate, type View } from './search';
import { solve } from './solver';

/** Why a move is good, for the screen to put in a few words. */
type HintReason =
  /** Two or more merges in one move. */
  | 'chain'
  | 'merge'
  /** This and the next serve any walker, and `clearStone` any obstacle. */
  | 'trapCat'
  | 'bombCat'
  | 'clearStone'
  /** A bomb on a piece that is in the way. */
  | 'makeRoom'
  /** Beside a piece alike, or one empty cell from it. */
  | 'pair'
  /** Near the tier above, so that a later merge lands beside it. */
  | 'prepare'
  /** Nothing to join yet: here it is out of the way. */
  | 'aside'
  /** Put the hand on the empty plate. */
  | 'keep'
  /** The piece on the plate is the better one now. */
  | 'swap'
  /** The next move of a puzzle's shortest solution. */
  | 'solves'
  /** No move solves the puzzle from here. This one is merely legal. */
  | 'unsolvable';

export interface Hint {
  move: Move;
  /** The cell to tap: the plate for `keep` and `swap`. */
  cell: number;
  reason: HintReason;
  /** After a `swap`, where the piece from the plate goes. */
  next?: Hint;
}

const tap = (rules: Ruleset, cell: number, reason: HintReason): Hint => ({
  move: tapOn(rules, cell),
  cell,
  reason,
});

/** The bot's move and its reason. It never buys. */
export function hint(view: View): Hint {
  const rules = rulesetOf(view);
  // A puzzle hides nothing, so its view is the whole game.
  if (rules.puzzle) return puzzleHint(rules, view as Game);
  const { plate } = gridOf(rules);
  const candidate = bestCandidate(view, candidatesFor(view));
  // An empty plate gives a second piece to choose from for free, but a merge in hand is the plainer advice.
  const keep = view.board[plate] === EMPTY && !merges(candidate);
  return candidate && !keep ? hintFor(rules, candidate) : tap(rules, plate, 'keep');
}

function puzzleHint(rules: Ruleset, game: Game): Hint {
  const { field, plate } = gridOf(rules);
  const [move] = solve(game) ?? [];
  if (move) return tap(rules, move.kind === 'place' ? move.cell : plate, 'solves');
  return tap(rules, field.find((cell) => !refusalOf(game, tapOn(rules, cell))) ?? plate, 'unsolvable');
}

export const suggest = (view: View): Move => hint(view).move;

export function hintFor(rules: Ruleset, candidate: Candidate): Hint {
  const placing = tap(rules, candidate.cell, reasonFor(rules, candidate));
  return candidate.swap ? { ...tap(rules, gridOf(rules).plate, 'swap'), next: placing } : placing;
}

function reasonFor(rules: Ruleset, { board, cell, events }: Candidate): HintReason {
  const links = events.filter(({ kind }) => kind === 'merged').length;
  if (links > 0) return links > 1 ? 'chain' : 'merge';
  if (events.some(({ kind }) => kind === 'buried')) return 'trapCat';
  const [first] = events;
  if (first.kind === 'bombed') {
    if (isObstacle(rules, first.piece)) return 'clearStone';
    return first.leaves === EMPTY ? 'makeRoom' : 'bombCat';
  }
  const square = board[cell];
  const { makes } = rules.pieces[square];
  if (!makes) return 'aside';
  const { groupAt, neighbours } = gridOf(rules);
  if (groupAt(board, cell).length > 1) return 'pair';
  const sharesSite = (other: Square): boolean =>
    neighbours[cell].some(
      (site) => board[site] === EMPTY && neighbours[site].some((far) => far !== cell && board[far] === other),
    );
  if (sharesSite(square)) return 'pair';
  return sharesSite(makes) ? 'prepare' : 'aside';
}

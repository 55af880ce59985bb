import { EMPTY, gridOf, isObstacle, refusalOf, rulesetOf, stopOf, tapOn } from '../rules';
import type { Game, Move, Ruleset, Square } from '../rules';
import { fills } from '../rules/orders';
import { chestToOpen, wantsBoat } from './foresight';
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
  | 'fillOrder'
  /** On the cell where a leaper would land. */
  | 'catch'
  /** A piece that grows, where it is best once grown. */
  | 'plant'
  | 'openChest'
  /** A tap on the boat. */
  | 'load'
  | 'unload'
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
  const free = freeTap(rules, view);
  if (free) return free;
  const candidate = bestCandidate(view, candidatesFor(view));
  // An empty plate gives a second piece to choose from for free, but a merge in hand is the plainer advice.
  const keep = view.board[plate] === EMPTY && !merges(candidate);
  return candidate && !keep ? hintFor(view, candidate) : tap(rules, plate, 'keep');
}

function puzzleHint(rules: Ruleset, game: Game): Hint {
  const { field, plate } = gridOf(rules);
  const [move] = solve(game) ?? [];
  if (move) return tap(rules, move.kind === 'place' ? move.cell : plate, 'solves');
  return tap(rules, field.find((cell) => !refusalOf(game, tapOn(rules, cell))) ?? plate, 'unsolvable');
}

/** A chest or the boat, which cost no step. */
function freeTap(rules: Ruleset, { board, cargo, turns = 0, steps }: View): Hint | undefined {
  const chest = chestToOpen(rules, board, steps ?? Infinity);
  if (chest !== undefined) return tap(rules, chest, 'openChest');
  if (!cargo || !wantsBoat(rules, { board, cargo, turns }, steps ?? Infinity)) return undefined;
  return tap(rules, stopOf(rules, turns).water, cargo === EMPTY ? 'load' : 'unload');
}

export const suggest = (view: View): Move => hint(view).move;

export function hintFor(view: View, candidate: Candidate): Hint {
  const rules = rulesetOf(view);
  const placing = tap(rules, candidate.cell, reasonFor(view, candidate));
  return candidate.swap ? { ...tap(rules, gridOf(rules).plate, 'swap'), next: placing } : placing;
}

function reasonFor(view: View, { board, cell, events }: Candidate): HintReason {
  const rules = rulesetOf(view);
  if (view.order && fills(view.order, events)) return 'fillOrder';
  if (view.leaps?.some(({ to }) => to === cell)) return 'catch';
  const links = events.filter(({ kind }) => kind === 'merged').length;
  if (links > 0) return links > 1 ? 'chain' : 'merge';
  if (events.some(({ kind }) => kind === 'buried')) return 'trapCat';
  const [first] = events;
  if (first.kind === 'bombed') {
    if (isObstacle(rules, first.piece)) return 'clearStone';
    return first.leaves === EMPTY ? 'makeRoom' : 'bombCat';
  }
  const square = board[cell];
  const { makes, grows } = rules.pieces[square];
  if (grows) return 'plant';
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

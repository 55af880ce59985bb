import { EMPTY, groupAt, moveAt, NEIGHBOURS, PIECES, PLATE, STONE, type Move, type Square } from '../rules';
import { bestPlan, merges, plansFor, type Plan, type View } from './search';

/** Why a move is good, for the screen to put in a few words. */
type HintReason =
  /** Two or more merges in one move. */
  | 'chain'
  | 'merge'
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
  | 'swap';

export interface Hint {
  move: Move;
  /** The cell to tap: `PLATE` for `keep` and `swap`. */
  cell: number;
  reason: HintReason;
  /** After a `swap`, where the piece from the plate goes. */
  next?: Hint;
}

const tap = (cell: number, reason: HintReason): Hint => ({ move: moveAt(cell), cell, reason });

/** The bot's move and its reason. It never buys. */
export function hint(view: View): Hint {
  const plan = bestPlan(view, plansFor(view));
  // An empty plate gives a second piece to choose from for free, but a merge in hand is the plainer advice.
  const keep = view.board[PLATE] === EMPTY && !merges(plan);
  return plan && !keep ? hintFor(plan) : tap(PLATE, 'keep');
}

export const suggest = (view: View): Move => hint(view).move;

export function hintFor(plan: Plan): Hint {
  const placing = tap(plan.cell, reasonFor(plan));
  return plan.swap ? { ...tap(PLATE, 'swap'), next: placing } : placing;
}

function reasonFor({ board, cell, events }: Plan): HintReason {
  const links = events.filter(({ kind }) => kind === 'merged').length;
  if (links > 0) return links > 1 ? 'chain' : 'merge';
  if (events.some(({ kind }) => kind === 'buried')) return 'trapCat';
  const [first] = events;
  if (first.kind === 'bombed') {
    if (first.piece === STONE) return 'clearStone';
    return first.leaves === EMPTY ? 'makeRoom' : 'bombCat';
  }
  const square = board[cell];
  const makes = square !== EMPTY && PIECES[square].makes;
  if (!makes) return 'aside';
  if (groupAt(board, cell).length > 1) return 'pair';
  const sharesSite = (other: Square): boolean =>
    NEIGHBOURS[cell].some(
      (site) => board[site] === EMPTY && NEIGHBOURS[site].some((far) => far !== cell && board[far] === other),
    );
  if (sharesSite(square)) return 'pair';
  return sharesSite(makes) ? 'prepare' : 'aside';
}

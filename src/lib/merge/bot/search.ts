import {
  BOMB,
  EMPTY,
  FIELD,
  MODES,
  PLATE,
  type Board,
  type Game,
  type GameEvent,
  type Piece,
  type Square,
} from '../rules';
import { pointsOf } from '../rules/events';
import type { Odds } from '../rules/pieces';
import { placeOn } from '../rules/placing';
import { judgeField, judgePlate } from './judge';

/** All that the bot may know: what a player sees. There is no seed in it. */
export type View = Pick<Game, 'mode' | 'board' | 'hand' | 'waiting' | 'steps'>;

/** How many of the best-looking cells for each piece get a second look. */
const SHORTLIST = 3;
/** The share that the first look keeps. Without it, a merge can always be put off for one more step. */
const FIRST_LOOK = 0.3;
/** Draws rarer than this, in percent, are left out of the second look. */
const LIKELY_DRAW = 5;
/** The likeliest thing for an unmatched rainbow to become. */
const UNMATCHED = '1';

/** One way to spend the next step. Cats are taken to stay where they are. */
export interface Plan {
  /** The piece comes off the plate. */
  swap: boolean;
  cell: number;
  /** What the plate holds afterwards. */
  kept: Square;
  board: Board;
  events: GameEvent[];
  /** The points that it scores, and those that it promises. */
  worth: number;
}

const stepsAfter = (view: View, placements: number): number => (view.steps ?? Infinity) - placements;
const bestFirst = (a: Plan, b: Plan): number => b.worth - a.worth;

function placements(board: Board, piece: Piece, kept: Square, steps: number, swap = false): Plan[] {
  return FIELD.filter((cell) => (board[cell] === EMPTY) !== (piece === BOMB)).map((cell) => {
    const { board: next, events } = placeOn(board, piece, cell, UNMATCHED);
    const worth = pointsOf(events) + judgeField(next, steps) + judgePlate(kept, steps);
    return { swap, cell, kept, board: next, events, worth };
  });
}

/** Every plan at a first look, best first. */
export function plansFor(view: View): Plan[] {
  const { board, hand } = view;
  const plate = board[PLATE];
  const steps = stepsAfter(view, 1);
  const swaps = plate === EMPTY || plate === hand ? [] : placements(board, plate, hand, steps, true);
  return [...placements(board, hand, plate, steps), ...swaps].sort(bestFirst);
}

/** A plan's worth once the best reply to each likely next piece is counted in. */
export function lookAhead(view: View, { board, kept, events, worth }: Plan): number {
  const steps = stepsAfter(view, 2);
  if (steps < 0) return worth;
  const bestWith = (piece: Square): number =>
    piece === EMPTY
      ? -Infinity
      : Math.max(...placements(board, piece, EMPTY, steps).map((plan) => plan.worth));
  const withKept = bestWith(kept);
  let total = 0;
  let odds = 0;
  for (const [piece, percent] of likelyNext(view)) {
    const withDrawn = piece === kept ? withKept : bestWith(piece);
    const reply = Math.max(withDrawn + judgePlate(kept, steps), withKept + judgePlate(piece, steps));
    total += percent * (reply === -Infinity ? judgeField(board, steps + 1) : reply);
    odds += percent;
  }
  return FIRST_LOOK * worth + (1 - FIRST_LOOK) * (pointsOf(events) + total / odds);
}

const likelyNext = ({ mode, waiting }: View): Odds =>
  waiting.length > 0 ? [[waiting[0], 100]] : MODES[mode].odds.filter(([, percent]) => percent >= LIKELY_DRAW);

/**
 * The best of `plans` after a second look. Hand and plate get the same look, and the hand wins a tie,
 * so that the bot never swaps twice in a row. A merge in hand gives way only to a better merge.
 */
export function bestPlan(view: View, plans: Plan[]): Plan | undefined {
  const looked = [false, true]
    .flatMap((swap) => plans.filter((plan) => plan.swap === swap).slice(0, SHORTLIST))
    .map((plan) => ({ ...plan, worth: lookAhead(view, plan) }))
    .sort(bestFirst);
  const withHand = looked.find(({ swap }) => !swap);
  return merges(withHand) && !merges(looked[0]) ? withHand : looked[0];
}

export const merges = (plan?: Plan): boolean => !!plan?.events.some(({ kind }) => kind === 'merged');

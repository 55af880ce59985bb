// The search: every placement at a first look, and the best few at a second.
import { clears, EMPTY, gridOf, modeOf, opens, pointsOf, rulesetOf } from '../rules';
import type { Board, Game, GameEvent, Odds, Piece, Ruleset, Square } from '../rules';
import { placeOn } from '../rules/placing';
import { foresee, type Scene } from './foresight';
import { judgeField, judgePlate } from './judge';

/** All that the bot may know: what a player sees. There is no seed in it. */
export type View = Pick<Game, 'ruleset' | 'mode' | 'board' | 'hand' | 'waiting' | 'steps'> &
  Scene &
  Partial<Pick<Game, 'cargo' | 'turns'>>;

/** How many of the best-looking cells for each piece get a second look. */
const SHORTLIST = 3;
/** The share that the first look keeps. Without it, a merge can always be put off for one more step. */
const FIRST_LOOK = 0.3;
/** Draws rarer than this, in percent, are left out of the second look. */
const LIKELY_DRAW = 5;

/** One way to spend the next step. Walkers are taken to stay where they are. */
export interface Candidate {
  /** The piece comes off the plate. */
  swap: boolean;
  cell: number;
  /** What the plate holds afterwards. */
  kept: Square;
  board: Board;
  events: GameEvent[];
  /** What the next step is played on. */
  scene: Scene;
  /** The points that it scores, with what else it earns at once. */
  gain: number;
  /** The points that it scores, and those that it promises. */
  worth: number;
}

const stepsAfter = (view: View, placements: number): number => (view.steps ?? Infinity) - placements;
const bestFirst = (a: Candidate, b: Candidate): number => b.worth - a.worth;

/** An unmatched wild piece is taken to become what it most often does. */
const likeliest = (odds: Odds): Piece => odds.reduce((best, next) => (next[1] > best[1] ? next : best))[0];

function placements(
  rules: Ruleset,
  before: Scene,
  piece: Piece,
  kept: Square,
  steps: number,
  swap = false,
): Candidate[] {
  const onEmpty = !clears(rules, piece);
  const onPlate = judgePlate(rules, kept, steps);
  const { board } = before;
  const cells = gridOf(rules).field.filter((cell) =>
    onEmpty ? board[cell] === EMPTY : board[cell] !== EMPTY && !opens(rules, board[cell]),
  );
  return cells.map((cell) => {
    const placed = placeOn(rules, board, piece, cell, likeliest);
    const { scene, bonus, promise } = foresee(rules, before, placed, cell, steps);
    const gain = pointsOf(placed.events) + bonus;
    return {
      swap,
      cell,
      kept,
      board: placed.board,
      events: placed.events,
      scene,
      gain,
      worth: gain + promise + onPlate,
    };
  });
}

/** Every candidate at a first look, best first. */
export function candidatesFor(view: View): Candidate[] {
  const { board, hand } = view;
  const rules = rulesetOf(view);
  const plate = board[gridOf(rules).plate];
  const steps = stepsAfter(view, 1);
  const swaps = plate === EMPTY || plate === hand ? [] : placements(rules, view, plate, hand, steps, true);
  return [...placements(rules, view, hand, plate, steps), ...swaps].sort(bestFirst);
}

/** A candidate's worth once the best reply to each likely next piece is counted in. */
export function lookAhead(view: View, { scene, kept, gain, worth }: Candidate): number {
  const steps = stepsAfter(view, 2);
  if (steps < 0) return worth;
  const rules = rulesetOf(view);
  const bestWith = (piece: Square): number =>
    piece === EMPTY
      ? -Infinity
      : Math.max(...placements(rules, scene, piece, EMPTY, steps).map((candidate) => candidate.worth));
  const withKept = bestWith(kept);
  let total = 0;
  let odds = 0;
  for (const [piece, percent] of likelyNext(rules, view)) {
    const withDrawn = piece === kept ? withKept : bestWith(piece);
    const reply = Math.max(
      withDrawn + judgePlate(rules, kept, steps),
      withKept + judgePlate(rules, piece, steps),
    );
    total += percent * (reply === -Infinity ? judgeField(rules, scene.board, steps + 1) : reply);
    odds += percent;
  }
  return FIRST_LOOK * worth + (1 - FIRST_LOOK) * (gain + total / odds);
}

const likelyNext = (rules: Ruleset, { mode, waiting }: View): Odds =>
  waiting.length > 0
    ? [[waiting[0], 100]]
    : modeOf(rules, mode).odds.filter(([, percent]) => percent >= LIKELY_DRAW);

/**
 * The best of `candidates` after a second look. Hand and plate get the same look, and the hand wins a tie,
 * so that the bot never swaps twice in a row. A merge in hand gives way only to a better merge.
 */
export function bestCandidate(view: View, candidates: Candidate[]): Candidate | undefined {
  const looked = [false, true]
    .flatMap((swap) => candidates.filter((candidate) => candidate.swap === swap).slice(0, SHORTLIST))
    .map((candidate) => ({ ...candidate, worth: lookAhead(view, candidate) }))
    .sort(bestFirst);
  const withHand = looked.find(({ swap }) => !swap);
  return merges(withHand) && !merges(looked[0]) ? withHand : looked[0];
}

export const merges = (candidate?: Candidate): boolean =>
  !!candidate?.events.some(({ kind }) => kind === 'merged');

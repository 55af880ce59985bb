// Makes a puzzle's ruleset. It is apart from `rules/`, which every board waits for.
import { FIRST_RULESET } from '../content';
import { EMPTY, startGame, type Game, type Goal, type Piece, type Ruleset } from '../rules';

/** The one mode of a puzzle's ruleset. */
const PUZZLE = 'puzzle';

export interface PuzzleSetup {
  readonly id: string;
  /** A row to a string: pieces, `.` for an empty cell, `~` for a hole, and one `P` for the empty plate. */
  readonly rows: readonly string[];
  /** Every piece to come, the hand first. */
  readonly queue: string;
  /** As many as the queue has pieces, unless fewer are given. */
  readonly steps?: number;
  readonly goal: Goal;
}

function puzzleRules(base: Ruleset, { id, rows, queue, steps = Infinity, goal }: PuzzleSetup): Ruleset {
  const mode = { ...Object.values(base.modes)[0], shop: false, undo: true, hints: true, stars: [] };
  return {
    ...base,
    id,
    map: rows.map((row) => row.replace(/[^~P]/g, EMPTY)),
    shop: [],
    modes: { [PUZZLE]: { ...mode, steps: Math.min(steps, queue.length) } },
    puzzle: { board: [...rows.join('').replace(/[~P]/g, EMPTY)], queue: [...queue], goal },
  };
}

/** A puzzle before its first move, with the pieces of `base`. */
export const setPuzzle = (setup: PuzzleSetup, base = FIRST_RULESET): Game =>
  startGame(puzzleRules(base, setup), PUZZLE, 0);

/** The pieces of a puzzle that come after the hand, next first. Other games show none. */
export const queueOf = (game: Pick<Game, 'ruleset' | 'draws'>): readonly Piece[] =>
  game.ruleset?.puzzle?.queue.slice(game.draws) ?? [];

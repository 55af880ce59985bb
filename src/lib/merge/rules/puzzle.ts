// A puzzle is a ruleset of its own: a set board, a set queue, no chance, and a goal.
import type { Chance } from '../../core/chance';
import { gridOf, type Board } from './board';
import type { Game, GameEvent } from './game';
import { EMPTY, isObstacle, walks, type Goal, type Piece, type Ruleset, type Square } from './ruleset';

/** The one mode of a puzzle's ruleset. */
export const PUZZLE = 'puzzle';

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

/** The puzzle with the pieces of `base`. */
export function puzzleRules(
  base: Ruleset,
  { id, rows, queue, steps = Infinity, goal }: PuzzleSetup,
): Ruleset {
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

/** The pieces of a puzzle that come after the hand, next first. Other games show none. */
export const queueOf = (game: Pick<Game, 'ruleset' | 'draws'>): readonly Piece[] =>
  game.ruleset?.puzzle?.queue.slice(game.draws) ?? [];

/** In a puzzle a walker goes up if it can, else left, else right, else down. */
export const FIRST_CHOICE: Pick<Chance, 'pick' | 'weighted'> = {
  pick: (items) => items[0],
  weighted: (odds) => odds[0][0],
};

/** Whether a placement with these `events`, which left this `board`, meets the goal. */
export function meets(rules: Ruleset, goal: Goal, board: Board, events: readonly GameEvent[]): boolean {
  const count = (counts: (square: Square) => boolean): number =>
    gridOf(rules).field.reduce((total, cell) => total + Number(counts(board[cell])), 0);
  switch (goal.kind) {
    case 'build':
      return count((square) => square === goal.piece) >= (goal.count ?? 1);
    case 'trap':
      return count((square) => walks(rules, square)) === 0;
    case 'clear':
      return count((square) => square !== EMPTY && !isObstacle(rules, square)) <= goal.leave;
    case 'chain':
      return events.some((event) => event.kind === 'merged' && event.link >= goal.links);
  }
}

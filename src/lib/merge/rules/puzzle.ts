// A puzzle is a ruleset of its own: a set board, a set queue, no chance, and a goal.
import type { Chance } from '../../core/chance';
import { gridOf, type Board } from './board';
import type { GameEvent } from './game';
import { EMPTY, isObstacle, walks, type Goal, type Ruleset, type Square } from './ruleset';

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

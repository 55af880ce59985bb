// Puzzles hold no chance, so a search of every move proves them.
import { gridOf, play, rulesetOf, tapOn, type Game, type Move } from '../rules';

/** The moves that meet a puzzle's goal in the fewest steps, or null if none can. */
export function solve(game: Game): Move[] | null {
  for (let steps = 1; steps <= game.steps!; steps++) {
    const moves = solveWithin(game, steps, true);
    if (moves) return moves;
  }
  return null;
}

/** The plate is tried last, so that following the first move of each answer never swaps for ever. */
function solveWithin(game: Game, steps: number, mayTapPlate: boolean): Move[] | null {
  if (game.over || steps === 0) return game.over === 'solved' ? [] : null;
  const rules = rulesetOf(game);
  const { field, plate } = gridOf(rules);
  for (const cell of mayTapPlate ? [...field, plate] : field) {
    const move = tapOn(rules, cell);
    const played = play(game, move);
    if (!played.ok) continue;
    const placed = cell !== plate;
    const rest = solveWithin(played.game, placed ? steps - 1 : steps, placed);
    if (rest) return [move, ...rest];
  }
  return null;
}

// Puzzles hold no chance, so a search of every move proves them.
import { gridOf, moveFor, play, rulesetOf, tapOn, walks, type Game, type Move, type Ruleset } from '../rules';
import { wouldMerge } from '../rules/placing';

/** The moves that meet a puzzle's goal in the fewest steps, or null if none can. */
export function solve(game: Game): Move[] | null {
  for (const { over, log } of explore(game)) {
    if (over === 'solved')
      return [...log.slice(game.log.length)].map((letter) => moveFor(rulesetOf(game), letter));
  }
  return null;
}

/**
 * The games that placements lead to from `start`, fewest steps first. A position that two orders of moves reach is
 * searched once. The hand comes before the plate, so that following the first move of each answer never swaps for ever.
 */
export function* explore(start: Game): Generator<Game> {
  const rules = rulesetOf(start);
  let positions = new Map<string, Game>();
  addPosition(positions, start);
  while (positions.size > 0) {
    const next = new Map<string, Game>();
    for (const game of positions.values()) {
      for (const cell of cellsToTry(rules, game)) {
        const played = play(game, tapOn(rules, cell));
        if (!played.ok) continue;
        yield played.game;
        addPosition(next, played.game);
      }
    }
    positions = next;
  }
}

/** Adds `game`, and whatever taps on the plate make of it, as they cost no step. */
function addPosition(positions: Map<string, Game>, game: Game): void {
  if (game.over) return;
  const key = game.board.join('') + game.hand + game.draws;
  if (positions.has(key)) return;
  positions.set(key, game);
  const swapped = play(game, { kind: 'plate' });
  if (swapped.ok) addPosition(positions, swapped.game);
}

/** Most positions are on their last step, where a plain piece with no walker about can win only by merging. */
function cellsToTry(rules: Ruleset, { board, hand, steps }: Game): readonly number[] {
  const { field } = gridOf(rules);
  const { goal } = rules.puzzle!;
  const isPlain = rules.pieces[hand].makes && !(goal.kind === 'build' && goal.piece === hand);
  if (steps !== 1 || !isPlain || board.some((square) => walks(rules, square))) return field;
  return field.filter((cell) => wouldMerge(rules, board, cell, hand));
}

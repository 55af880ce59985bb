// The sixty puzzles. The game's own `play` and `suggest` take a puzzle's `Game`.
import type { Game } from '../rules';
import { BOOKS, type Book, type Puzzle } from './books';
import { queueOf, setPuzzle } from './setup';

export { BOOKS, queueOf, type Book, type Puzzle };

/** In the order that they are offered. */
export const PUZZLES: readonly Puzzle[] = BOOKS.flatMap(({ puzzles }) => puzzles);

export const puzzleById = (id: string | null): Puzzle | undefined =>
  PUZZLES.find((puzzle) => puzzle.id === id);

export const bookOf = (puzzle: Puzzle): Book => BOOKS.find(({ puzzles }) => puzzles.includes(puzzle))!;

/** `game.over` is `solved` once the goal is met. Throws on an id that no puzzle has. */
export function startPuzzle(id: string): Game {
  const puzzle = puzzleById(id);
  if (!puzzle) throw new RangeError(`No puzzle is called "${id}"`);
  return setPuzzle(puzzle);
}

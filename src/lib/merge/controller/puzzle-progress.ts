// Which puzzles are open and solved. Reactive, like `save.read`.
import { save } from '$lib/save/save.svelte';
import { isBuilt } from '$lib/village/built';
import { bookOf, PUZZLES, type Book, type Puzzle } from '../puzzles';
import { SOLVED } from './puzzle-parts';

/** Every puzzle of an open book is open, so that nobody is ever stuck on one. */
export const isOpen = ({ opensWith }: Book): boolean => !opensWith || isBuilt(opensWith);

export function standingOf({ id, par }: Puzzle): 'unsolved' | 'solved' | 'atPar' {
  const steps = save.read(SOLVED)[id];
  if (steps === undefined) return 'unsolved';
  return steps <= par ? 'atPar' : 'solved';
}

/** The first open and unsolved puzzle that follows `after`, and then those that were skipped before it. */
export function nextPuzzle(after?: Puzzle): Puzzle | undefined {
  const place = after ? PUZZLES.indexOf(after) : -1;
  return [...PUZZLES.slice(place + 1), ...PUZZLES.slice(0, Math.max(0, place))].find(
    (puzzle) => isOpen(bookOf(puzzle)) && standingOf(puzzle) === 'unsolved',
  );
}

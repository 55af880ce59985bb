// Which puzzles are open and solved. Reactive, like `save.read`.
import { save } from '$lib/save/save.svelte';
import { isBuilt } from '$lib/village/built';
import { bookOf, BOOKS, PUZZLES, type Book, type Puzzle } from '../puzzles';
import { SOLVED } from './puzzle-parts';

/** Every puzzle of an open book is open, so that nobody is ever stuck on one. */
export const isOpen = ({ opensWith }: Book): boolean => !opensWith || isBuilt(opensWith);

export function standingOf({ id, par }: Puzzle): 'unsolved' | 'solved' | 'atPar' {
  const steps = save.read(SOLVED)[id];
  if (steps === undefined) return 'unsolved';
  return steps <= par ? 'atPar' : 'solved';
}

/** The lessons that a later book counts on: the merge, where it lands, the chain and the plate. */
const FIRST_LESSONS = BOOKS[0].puzzles.slice(0, 4);

/** Where to begin, for a player who comes to a later book having solved neither the first lessons nor any of its own. */
export const lessonBefore = (book: Book): Puzzle | undefined =>
  book === BOOKS[0] || book.puzzles.some((puzzle) => standingOf(puzzle) !== 'unsolved')
    ? undefined
    : FIRST_LESSONS.find((puzzle) => standingOf(puzzle) === 'unsolved');

/** The first open and unsolved puzzle that follows `after`, and then those that were skipped before it. */
export function nextPuzzle(after?: Puzzle): Puzzle | undefined {
  const place = after ? PUZZLES.indexOf(after) : -1;
  return [...PUZZLES.slice(place + 1), ...PUZZLES.slice(0, Math.max(0, place))].find(
    (puzzle) => isOpen(bookOf(puzzle)) && standingOf(puzzle) === 'unsolved',
  );
}

// Five books of twelve. Saves and links hold a puzzle's id, so a released puzzle never changes.
import type { Goal, Piece, PuzzleSetup } from '../rules';

export interface Puzzle extends PuzzleSetup {
  /** The fewest steps that solve it. */
  readonly par: number;
}

export interface Book {
  readonly id: string;
  /** The building of the village that opens it. The first needs none. */
  readonly opensWith?: string;
  /** What each of its puzzles pays, once. */
  readonly coins: number;
  readonly puzzles: readonly Puzzle[];
}

const build = (piece: Piece, count = 1): Goal => ({ kind: 'build', piece, count });
const chain = (links: number): Goal => ({ kind: 'chain', links });
const clear = (leave: number): Goal => ({ kind: 'clear', leave });
const TRAP: Goal = { kind: 'trap' };

/** `position` is the rows joined by `/`, and then the queue. */
function puzzle(id: string, position: string, goal: Goal, par: number): Puzzle {
  const [board, queue] = position.split(' ');
  return { id, rows: board.split('/'), queue, goal, par };
}

//BOOKS
export const BOOKS: readonly Book[] = [
  {
    id: 'primer',
    coins: 10,
    puzzles: [
      puzzle('three-alike', 'P.../.11./...x 1', build('2'), 1),
      puzzle('landing', 'P.../.11./x..2 12', build('3'), 2),
      puzzle('ripple', 'P.x2/11.2/.x.. 1', chain(2), 1),
      puzzle('plate', 'P4x~/4.33/~xx~ 13', build('5'), 1),
      puzzle('two-beds', 'P.x./11.1/~x.1 11', build('2', 2), 2),
      puzzle('dead-end', 'P.x./.c../xx.. 12', TRAP, 2),
      puzzle('firecracker', 'P2x./2x../~x.. b2', build('3'), 2),
      puzzle('after-rain', 'P.1./.1x3/..3. r', build('4'), 1),
      puzzle('three-cats', 'Pxx~/cc../xxx. c1', build('s'), 2),
      puzzle('sweep', 'P.1./2.1./2..~ 1', clear(1), 1),
    ],
  },
];

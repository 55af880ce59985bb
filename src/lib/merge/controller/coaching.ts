import {
  BOMB,
  CAT,
  cellsOf,
  EMPTY,
  FIELD,
  NEIGHBOURS,
  PLATE,
  preview,
  RAINBOW,
  STONE,
  type Game,
  type GameEvent,
  type Square,
} from '../rules';
import type { LESSON_NAMES } from './parts';

export type LessonName = (typeof LESSON_NAMES)[number];

/** The placements after which a lesson that nothing has brought up is given anyway. */
const AFTER_TURNS = { plate: 4, cat: 9 };

/** The lessons that this board can show, most urgent first, each with the cell to point at. */
export function lessonsOn(game: Game): [LessonName, number][] {
  const { board, hand, turns } = game;
  const holding = (square: Square): number | undefined => cellsOf(board, square).at(0);
  const free = cellsOf(board, EMPTY);
  const merging = free.find((cell) => preview(game, cell).makes);
  const beside = free.find((cell) => NEIGHBOURS[cell].some((next) => board[next] === hand));
  const trapping = free.find((cell) => preview(game, cell).buried.length > 0);
  const cells: [LessonName, number | false | undefined][] = [
    ['bomb', hand === BOMB && (holding(STONE) ?? FIELD.find((cell) => board[cell] !== EMPTY))],
    ['rainbow', hand === RAINBOW && (merging ?? free[0])],
    ['cat', hand === CAT && (trapping ?? free[0])],
    ['merge', hand !== RAINBOW && merging],
    ['place', hand !== BOMB && (beside ?? free[0])],
    ['cat', trapping],
    ['plate', turns >= AFTER_TURNS.plate && merging === undefined && PLATE],
    ['cat', turns >= AFTER_TURNS.cat && holding(CAT)],
  ];
  return game.over
    ? []
    : cells.filter((lesson): lesson is [LessonName, number] => typeof lesson[1] === 'number');
}

/** The lessons that a player has no more need of, after doing this. */
export function lessonsShownBy(event: GameEvent): LessonName[] {
  if (event.kind === 'merged') return ['place', 'merge'];
  if (event.kind === 'plated') return ['plate'];
  if (event.kind === 'buried') return ['cat'];
  if (event.kind === 'bombed') return ['bomb'];
  return event.kind === 'placed' && event.rainbow ? ['rainbow'] : [];
}

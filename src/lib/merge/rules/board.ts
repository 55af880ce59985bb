import { makeGrid, type Grid } from '../../core/grid';
import { EMPTY, perRuleset, type Square } from './ruleset';

/** A square for each cell of the grid. The plate's holds the piece kept there, and a hole's stays empty. */
export type Board = readonly Square[];

/** How a ruleset's map marks them. A position writes a hole the same way. */
export const HOLE = '~';
const PLATE_MARK = 'P';

/** Its `field` is where pieces are played: all but the plate and the holes. */
export interface BoardGrid extends Grid {
  readonly plate: number;
  /** The cells that hold a piece: the field and the plate, in reading order. */
  readonly cells: readonly number[];
  /** The cells that take a tap: those, and the water that a boat goes round. */
  readonly taps: readonly number[];
  emptyBoard(): Square[];
}

export const gridOf = perRuleset(({ map, boat }): BoardGrid => {
  const marks = [...map.join('')];
  return {
    ...makeGrid(map[0].length, map.length, (cell) => marks[cell] === EMPTY),
    plate: marks.indexOf(PLATE_MARK),
    cells: marks.flatMap((mark, cell) => (mark === HOLE ? [] : cell)),
    taps: marks.flatMap((mark, cell) =>
      mark !== HOLE || boat?.some(({ water }) => water === cell) ? cell : [],
    ),
    emptyBoard: () => marks.map(() => EMPTY),
  };
});

import { EMPTY, gridOf, walks, type Board, type Ruleset, type Square } from '../../rules';

/** In the meadow's units, where a cell is 60 wide. */
export const CELL = 60;
const VERGE = 6;
const BEND = 19;
const WOBBLE = 1.5;

/** East, south, west, north: each is a right turn from the last. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The outline of the open cells, as SVG path data. Walkers stand on the path, so it holds still as they walk. */
export function pathOutline(rules: Ruleset, board: Board): string {
  const grid = gridOf(rules);
  const moves = (square: Square): boolean => walks(rules, square) || !!rules.pieces[square].leaps;
  const open = grid.field.filter((cell) => board[cell] === EMPTY || moves(board[cell]));
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && x < grid.columns && open.includes(y * grid.columns + x);
  const walked = new Set<string>();
  let outline = '';
  for (const cell of open) {
    for (let first = 0; first < 4; first++) {
      // Walks along the edge with the grass on the left, until it is back where it began.
      let [x, y, heading, pen] = [grid.columnOf(cell), grid.rowOf(cell), first, 'M'];
      for (;;) {
        const [dx, dy] = HEADINGS[heading];
        const edge = `${x} ${y} ${heading}`;
        if (isOpen(x + dy, y - dx) || walked.has(edge)) break;
        walked.add(edge);
        const point = (ahead: number, left: number): string =>
          `${(x + 0.5) * CELL + dx * ahead + dy * left} ${(y + 0.5) * CELL + dy * ahead - dx * left}`;
        const side = CELL / 2 - VERGE;
        const turn = !isOpen(x + dx, y + dy) ? 1 : isOpen(x + dx + dy, y + dy - dx) ? -1 : 0;
        const corner = CELL / 2 - turn * VERGE;
        const bulge = side + ((x + y) % 2 ? WOBBLE : -WOBBLE);
        outline += pen + point(corner - BEND, side);
        outline += `Q${point(corner, turn ? side : bulge)} ${turn ? point(corner, side - turn * BEND) : point(corner + BEND, side)}`;
        if (turn < 1) [x, y] = [x + dx - turn * dy, y + dy + turn * dx];
        heading = (heading + turn + 4) % 4;
        pen = 'L';
      }
      if (pen === 'L') outline += 'Z';
    }
  }
  return outline;
}

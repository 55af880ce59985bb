// A position as text: the rows joined by `/`, the piece in hand, and the steps left.
import { gridOf, HOLE } from './board';
import type { Game } from './game';
import { EMPTY, PRACTICE, type Ruleset } from './ruleset';
import { setUp } from './start';

export const MAX_POSITION_CHARACTERS = 500;
const NO_LIMIT = '-';

export interface PositionFault {
  /** `hole` is a hole where the board has none, or something else where it has one. */
  reason: 'tooLong' | 'parts' | 'rows' | 'rowLength' | 'symbol' | 'hole' | 'handOnly' | 'hand' | 'steps';
  /** The count or the text at fault. */
  found: string;
  /** From 1, and 0 for a fault outside the rows. */
  row: number;
}

export type OpenedPosition = { ok: true; game: Game } | { ok: false; fault: PositionFault };

export type Position = Pick<Game, 'board' | 'hand' | 'steps'>;

export function writePosition(rules: Ruleset, { board, hand, steps }: Position): string {
  const { columns } = gridOf(rules);
  const rows = rules.map.map((marks, row) =>
    [...marks].map((mark, column) => (mark === HOLE ? HOLE : board[row * columns + column])).join(''),
  );
  return `${rows.join('/')} ${hand} ${steps ?? NO_LIMIT}`;
}

const refuse = (reason: PositionFault['reason'], found: string | number, row = 0): OpenedPosition => ({
  ok: false,
  fault: { reason, found: `${found}`, row },
});

export function readPosition(rules: Ruleset, text: string, seed: number): OpenedPosition {
  const grid = gridOf(rules);
  if (text.length > MAX_POSITION_CHARACTERS) return refuse('tooLong', text.length);
  const parts = partsOf(text, grid.rows);
  if (parts.length !== 3) return refuse('parts', parts.length);
  const [boardText, hand, steps] = parts;
  const rows = boardText.split('/').map((row) => [...row]);
  if (rows.length !== grid.rows) return refuse('rows', rows.length);
  for (const [row, symbols] of rows.entries()) {
    if (symbols.length !== grid.columns) return refuse('rowLength', symbols.length, row + 1);
    for (const [column, symbol] of symbols.entries()) {
      const reason = faultAt(rules, row * grid.columns + column, symbol);
      if (reason) return refuse(reason, symbol, row + 1);
    }
  }
  if (!Object.hasOwn(rules.pieces, hand)) return refuse('hand', hand);
  if (!/^(-|\d{1,6})$/.test(steps)) return refuse('steps', steps);

  const board = rows.flat().map((symbol) => (symbol === HOLE ? EMPTY : symbol));
  const start = { board, hand, steps: steps === NO_LIMIT ? null : Number(steps) };
  const position = writePosition(rules, start);
  return { ok: true, game: setUp(rules, { ...start, mode: PRACTICE, position, seed, draws: 0 }) };
}

function faultAt(rules: Ruleset, cell: number, symbol: string): PositionFault['reason'] | null {
  const { cells, plate, size } = gridOf(rules);
  if (!cells.includes(cell)) return symbol === HOLE ? null : 'hole';
  if (symbol === EMPTY) return null;
  if (symbol === HOLE && cells.length < size) return 'hole';
  if (!Object.hasOwn(rules.pieces, symbol)) return 'symbol';
  const { wild, clears } = rules.pieces[symbol];
  return cell !== plate && (wild || clears) ? 'handOnly' : null;
}

/** Undoes what keyboards, addresses and chat apps do to a position, and takes one row to a line too. */
function partsOf(text: string, rows: number): string[] {
  const parts =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/["'`‘’“”「」『』\p{Cf}]/gu, '')
      .replace(/。/g, EMPTY)
      .replace(/[\p{Pd}−]/gu, NO_LIMIT)
      .replace(/[\s+]*\/[\s+]*/g, '/')
      .match(/[^\s+]+/g) ?? [];
  return parts.length === rows + 2 ? [parts.slice(0, rows).join('/'), ...parts.slice(rows)] : parts;
}

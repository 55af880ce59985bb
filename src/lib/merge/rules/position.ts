import { PLATE, SIDE, type Square } from './board';
import type { Game, Turn } from './game';
import { endOrGoOn } from './hand';
import { BOMB, EMPTY, isPiece, RAINBOW } from './pieces';
import { UNPLAYED } from './start';

export const MAX_POSITION_CHARACTERS = 500;
const NO_LIMIT = '-';

const FAULTS = {
  tooLong: (found: string) => `it has ${found} characters, and the limit is ${MAX_POSITION_CHARACTERS}`,
  parts: (found: string) => `it needs 3 parts (board, hand, steps), not ${found}`,
  rows: (found: string) => `the board needs 6 rows, not ${found}`,
  rowLength: (found: string, row: number) => `row ${row} needs 6 cells, not ${found}`,
  symbol: (found: string, row: number) => `unknown symbol "${found}" in row ${row}`,
  handOnly: (found: string, row: number) => `"${found}" in row ${row} can only be in hand or on the plate`,
  hand: (found: string) => `the hand needs one piece, not "${found}"`,
  steps: (found: string) => `steps must be 0 to 999999 or "-", not "${found}"`,
};

type PositionFault = keyof typeof FAULTS;

/** `found` is the count or the text at fault. `row` counts from 1, and is 0 for a fault outside the rows. */
export class PositionError extends Error {
  readonly reason: PositionFault;
  readonly found: string;
  readonly row: number;

  constructor(reason: PositionFault, found: string | number, row = 0) {
    super(`Bad position: ${FAULTS[reason](`${found}`, row)}`);
    this.reason = reason;
    this.found = `${found}`;
    this.row = row;
  }
}

/** Opens a position as a practice game. Throws a `PositionError`. */
export function parsePosition(text: string, seed: number): Game {
  if (text.length > MAX_POSITION_CHARACTERS) throw new PositionError('tooLong', text.length);
  const parts = partsOf(text);
  if (parts.length !== 3) throw new PositionError('parts', parts.length);
  const [rows, hand, stepsLeft] = parts;
  const board = parseBoard(rows.split('/'));
  if (!isPiece(hand)) throw new PositionError('hand', hand);
  if (!/^(-|\d{1,6})$/.test(stepsLeft)) throw new PositionError('steps', stepsLeft);
  const start = { board, hand, steps: stepsLeft === NO_LIMIT ? null : Number(stepsLeft) };
  const turn: Turn = {
    game: { ...UNPLAYED, ...start, mode: 'practice', position: formatPosition(start), seed, draws: 0 },
    events: [],
  };
  endOrGoOn(turn);
  return turn.game;
}

export function formatPosition({ board, hand, steps }: Pick<Game, 'board' | 'hand' | 'steps'>): string {
  const rows = board.map((square, cell) => (cell > 0 && cell % SIDE === 0 ? `/${square}` : square));
  return `${rows.join('')} ${hand} ${steps ?? NO_LIMIT}`;
}

/** Undoes what keyboards, addresses and chat apps do to a position, and takes one row to a line too. */
function partsOf(text: string): string[] {
  const parts =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/["'`‘’“”「」『』\p{Cf}]/gu, '')
      .replace(/。/g, EMPTY)
      .replace(/[\p{Pd}−]/gu, NO_LIMIT)
      .replace(/[\s+]*\/[\s+]*/g, '/')
      .match(/[^\s+]+/g) ?? [];
  return parts.length === SIDE + 2 ? [parts.slice(0, SIDE).join('/'), ...parts.slice(SIDE)] : parts;
}

function parseBoard(rows: string[]): Square[] {
  if (rows.length !== SIDE) throw new PositionError('rows', rows.length);
  return rows.flatMap(([...symbols], row) => {
    if (symbols.length !== SIDE) throw new PositionError('rowLength', symbols.length, row + 1);
    return symbols.map((symbol, column) => {
      if (symbol !== EMPTY && !isPiece(symbol)) throw new PositionError('symbol', symbol, row + 1);
      const onField = row * SIDE + column !== PLATE;
      if (onField && (symbol === BOMB || symbol === RAINBOW))
        throw new PositionError('handOnly', symbol, row + 1);
      return symbol;
    });
  });
}

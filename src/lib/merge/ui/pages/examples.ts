import { EMPTY, parsePosition, play, SIDE, STONE, type Piece, type Square } from '../../rules';

/** A few cells in a row, walled in, and the piece that is played on one of them. */
export type Example = readonly [row: string, hand: Piece, column: number];

export const EXAMPLES = {
  merge: ['11.', '1', 2],
  chain: ['22.11', '1', 2],
  cat: ['xc.', '2', 2],
  rainbow: ['3.3', 'r', 1],
  bomb: ['.c.', 'b', 1],
  stone: ['2x1', 'b', 1],
} as const satisfies Record<string, Example>;

/** A piece's part in an example: the beats on which it comes and goes, and the column it slides to. */
export interface Actor {
  piece: Piece;
  column: number;
  enters?: number;
  exits?: number;
  to?: number;
}

/** Plays an example by the real rules. `makes` is what the last of its events leaves behind; `gains`, what each scores. */
export function stage([row, hand, column]: Example): { actors: Actor[]; makes: Square; gains: number[] } {
  const rows = ['', row, '', '', '', EMPTY].map((cells) => cells.padEnd(SIDE, STONE));
  const before = parsePosition(`${rows.join('/')} ${hand} -`, 0);
  const played = play(before, { kind: 'place', cell: SIDE + column });
  if (!played.ok) throw new Error(`The example ${row} is refused: ${played.reason}`);

  const actors: Actor[] = before.board
    .slice(SIDE, SIDE + row.length)
    .flatMap((piece, column) => (piece === EMPTY ? [] : { piece, column }));
  let makes: Square = EMPTY;

  function replace(cells: number[], cell: number, piece: Square, beat: number): void {
    for (const actor of actors) {
      if (actor.exits === undefined && cells.includes(SIDE + actor.column))
        Object.assign(actor, { exits: beat, to: cell - SIDE });
    }
    if (piece !== EMPTY) actors.push({ piece, column: cell - SIDE, enters: beat });
    makes = piece;
  }

  played.events.forEach((event, beat) => {
    if (event.kind === 'placed') replace([], event.cell, event.piece, beat);
    if (event.kind === 'bombed') replace([event.cell], event.cell, event.leaves, beat);
    if (event.kind === 'merged') replace(event.cells, event.cell, event.into, beat);
    if (event.kind === 'buried')
      for (const cell of event.cells) replace([cell], cell, played.game.board[cell], beat);
  });
  return {
    actors,
    makes,
    gains: played.events.flatMap((event) => ('points' in event && event.points) || []),
  };
}

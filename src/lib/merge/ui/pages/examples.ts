// The examples of the rules page. They are set up from a ruleset's pieces, and played by the real rules.
import { buriedOn } from '../../controller/moves';
import { EMPTY, isObstacle, laddersOf, openPosition, play } from '../../rules';
import type { Piece, Ruleset, Square } from '../../rules';

/** A few cells in a row, and the piece that is played on one of them. */
export type Example = readonly [row: string, hand: Piece, column: number];

export function mergeExamples(rules: Ruleset): Record<'merge' | 'chain', Example> {
  const [[first, second]] = laddersOf(rules);
  const others = rules.merge.size - 1;
  return {
    merge: [first.repeat(others) + EMPTY, first, others],
    chain: [second.repeat(others) + EMPTY + first.repeat(others), first, others],
  };
}

/** What a piece does besides merging, if there is anything to show. */
export function pieceExample(rules: Ruleset, piece: Piece): Example | undefined {
  const [[first, second, third]] = laddersOf(rules);
  const all = Object.keys(rules.pieces);
  const obstacle = all.find((other) => isObstacle(rules, other));
  const walker = all.find((other) => rules.pieces[other].walks);
  const clearer = all.find((other) => rules.pieces[other].clears);
  const { walks, wild, clears } = rules.pieces[piece];

  if (walks) return [(obstacle ?? first) + piece + EMPTY, second, 2];
  if (wild) {
    const matched = wild.matches.includes(third) ? third : wild.matches[0];
    return [matched + EMPTY + matched.repeat(rules.merge.size - 2), piece, 1];
  }
  if (clears) return [EMPTY + (walker ?? first) + EMPTY, piece, 1];
  return clearer && isObstacle(rules, piece) ? [second + piece + first, clearer, 1] : undefined;
}

/** A piece's part in an example: the beats on which it comes and goes, and the column it slides to. */
export interface Actor {
  piece: Piece;
  column: number;
  enters?: number;
  exits?: number;
  to?: number;
}

/** `makes` is what the last of the example's events leaves behind; `gains`, what each scores. */
export function playExample(
  rules: Ruleset,
  [row, hand, column]: Example,
): { actors: Actor[]; makes: Square; gains: number[] } {
  // With the plate at the far end, each cell's number is its column.
  const strip = { ...rules, boat: undefined, orders: undefined, map: [`${EMPTY.repeat(row.length)}P`] };
  const opened = openPosition(strip, `${row}${EMPTY} ${hand} -`, 0);
  const played = opened.ok && play(opened.game, { kind: 'place', cell: column });
  if (!opened.ok || !played || !played.ok) throw new Error(`The example ${row} cannot be played`);
  const { events } = played;

  const actors: Actor[] = [...row].flatMap((piece, column) => (piece === EMPTY ? [] : { piece, column }));
  let makes: Square = EMPTY;

  function replace(cells: number[], cell: number, piece: Square, beat: number): void {
    for (const actor of actors) {
      if (actor.exits === undefined && cells.includes(actor.column))
        Object.assign(actor, { exits: beat, to: cell });
    }
    if (piece !== EMPTY) actors.push({ piece, column: cell, enters: beat });
    makes = piece;
  }

  events.forEach((event, beat) => {
    if (event.kind === 'placed') replace([], event.cell, event.piece, beat);
    if (event.kind === 'bombed') replace([event.cell], event.cell, event.leaves, beat);
    if (event.kind === 'merged') replace(event.cells, event.cell, event.into, beat);
    if (event.kind === 'buried')
      for (const cell of event.cells)
        replace([cell], cell, buriedOn({ before: opened.game, events }, cell).leaves, beat);
  });
  return { actors, makes, gains: events.flatMap((event) => ('points' in event && event.points) || []) };
}

// What the screens need to know of moves, beyond what the rules' events say.
import {
  EMPTY,
  gridOf,
  moveFor,
  refusalOf,
  rulesetOf,
  tapOn,
  walks,
  type Game,
  type GameEvent,
  type Piece,
} from '../rules';

/** The cells of the field that the hand can go on. */
export function playableCells(game: Game): number[] {
  const rules = rulesetOf(game);
  return gridOf(rules).field.filter((cell) => !refusalOf(game, tapOn(rules, cell)));
}

/** A move that was made: what happened, and to which game. */
export interface PlayedMove {
  before: Game;
  events: readonly GameEvent[];
}

/** The walker that a move buried on `cell`, and what it left there. */
export function buriedOn({ before, events }: PlayedMove, cell: number): { walker: Piece; leaves: Piece } {
  const rules = rulesetOf(before);
  const arrivals = events.flatMap((event) => {
    if (event.kind === 'placed' && event.cell === cell) return event.piece;
    return event.kind === 'merged' && event.cell === cell ? event.into : [];
  });
  const walker = [before.board[cell], ...arrivals].findLast((square) => walks(rules, square))!;
  return { walker, leaves: rules.pieces[walker].walks!.leaves };
}

/** How many pieces a game has bought in the shop. */
export const purchasesIn = (game: Game): number =>
  [...game.log].filter((letter) => moveFor(rulesetOf(game), letter).kind === 'buy').length;

/** The pieces that a move played, made or blew up. */
export const piecesIn = (move: PlayedMove): Piece[] =>
  move.events.flatMap((event) => {
    if (event.kind === 'placed') return [move.before.hand, event.piece];
    if (event.kind === 'bombed')
      return [move.before.hand, event.leaves === EMPTY ? event.piece : event.leaves];
    if (event.kind === 'merged') return [event.into];
    if (event.kind === 'grew') return [event.from, event.into];
    if (event.kind === 'caught') return [event.piece];
    return event.kind === 'buried' ? event.cells.map((cell) => buriedOn(move, cell).leaves) : [];
  });

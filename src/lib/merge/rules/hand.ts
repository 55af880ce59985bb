// How a piece comes to hand: by a draw, off the plate or from the shop.
import { gridOf } from './board';
import { chanceIn, type Game, type Turn } from './game';
import { priceOf } from './moves';
import { clears, EMPTY, modeOf, type Piece, type Ruleset } from './ruleset';

/** The piece of a game's nth draw, counted from 0, however the game is played. */
export const nthDraw = (rules: Ruleset, game: Pick<Game, 'seed' | 'mode'>, n: number): Piece =>
  chanceIn(game, 'draw', n).weighted(modeOf(rules, game.mode).odds);

export function drawNext({ rules, game, events }: Turn): void {
  const waited = game.waiting.length > 0;
  game.hand = waited ? game.waiting[0] : nthDraw(rules, game, game.draws++);
  game.waiting = game.waiting.slice(1);
  events.push({ kind: 'drawn', piece: game.hand, waited });
}

export function tapPlate(turn: Turn): void {
  const { rules, game, events } = turn;
  const { plate } = gridOf(rules);
  const kept = game.board[plate];
  game.board = game.board.map((square, cell) => (cell === plate ? game.hand : square));
  events.push({ kind: 'plated', piece: game.hand, taken: kept === EMPTY ? null : kept });
  if (kept === EMPTY) drawNext(turn);
  else game.hand = kept;
}

export function buy({ rules, game, events }: Turn, piece: Piece): void {
  game.stock = { ...game.stock, [piece]: game.stock[piece] - 1 };
  game.waiting = [game.hand, ...game.waiting];
  game.hand = piece;
  events.push({ kind: 'bought', piece, price: priceOf(rules, { kind: 'buy', piece }) });
}

/** Ends the game, or sees to it that the hand or the plate holds something that can be placed. */
export function endOrGoOn(turn: Turn): void {
  const { rules, game, events } = turn;
  const { cellsOf, field, plate } = gridOf(rules);
  const free = cellsOf(game.board, EMPTY).length;
  const plateClears = clears(rules, game.board[plate]);
  if (game.steps === 0) game.over = 'steps';
  else if (free === 0 && !clears(rules, game.hand) && !plateClears) {
    const place = game.waiting.findIndex((piece) => clears(rules, piece));
    if (place >= 0) jumpTheQueue(turn, place);
    else game.over = 'full';
  } else if (free === field.length && plateClears) {
    // Two pieces that clear, and nothing to use them on, would leave no move at all.
    while (clears(rules, game.hand)) drawNext(turn);
  }
  if (game.over) events.push({ kind: 'ended', reason: game.over });
}

/** On a full board the pieces ahead of one that clears cannot be placed, so it goes first and they wait. */
function jumpTheQueue(turn: Turn, place: number): void {
  const { hand, waiting } = turn.game;
  turn.game.waiting = [waiting[place], hand, ...waiting.filter((_, i) => i !== place)];
  drawNext(turn);
}

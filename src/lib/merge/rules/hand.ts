import { cellsOf, FIELD, PLATE } from './board';
import { chanceIn, type Game, type Turn } from './game';
import { MODES } from './modes';
import { BOMB, EMPTY, type Piece } from './pieces';
import { PRICES, type ShopItem } from './shop';

/** The piece of a game's nth draw, counted from 0, however the game is played. */
export const nthDraw = (game: Pick<Game, 'seed' | 'mode'>, n: number): Piece =>
  chanceIn(game, 'draw', n).weighted(MODES[game.mode].odds);

export function drawNext({ game, events }: Turn): void {
  const waited = game.waiting.length > 0;
  game.hand = waited ? game.waiting[0] : nthDraw(game, game.draws++);
  game.waiting = game.waiting.slice(1);
  events.push({ kind: 'drawn', piece: game.hand, waited });
}

export function tapPlate(turn: Turn): void {
  const { game, events } = turn;
  const [held, ...field] = game.board;
  game.board = [game.hand, ...field];
  events.push({ kind: 'plated', piece: game.hand, taken: held === EMPTY ? null : held });
  if (held === EMPTY) drawNext(turn);
  else game.hand = held;
}

export function buy({ game, events }: Turn, piece: ShopItem): void {
  game.stock = { ...game.stock, [piece]: game.stock[piece] - 1 };
  game.waiting = [game.hand, ...game.waiting];
  game.hand = piece;
  events.push({ kind: 'bought', piece, price: PRICES[piece] });
}

/** Ends the game, or sees to it that the hand or the plate holds something that can be placed. */
export function endOrGoOn(turn: Turn): void {
  const { game, events } = turn;
  const free = cellsOf(game.board, EMPTY).length;
  const plate = game.board[PLATE];
  if (game.steps === 0) game.over = 'steps';
  else if (free === 0 && game.hand !== BOMB && plate !== BOMB) {
    if (game.waiting.includes(BOMB)) callWaitingBomb(turn);
    else game.over = 'full';
  } else if (free === FIELD.length && plate === BOMB) {
    // Two bombs and nothing to use them on would leave no move at all.
    while (game.hand === BOMB) drawNext(turn);
  }
  if (game.over) events.push({ kind: 'ended', reason: game.over });
}

/** On a full board the pieces ahead of a bomb cannot be placed, so it goes first and they wait. */
function callWaitingBomb(turn: Turn): void {
  const { hand, waiting } = turn.game;
  const place = waiting.indexOf(BOMB);
  turn.game.waiting = [BOMB, hand, ...waiting.filter((_, i) => i !== place)];
  drawNext(turn);
}

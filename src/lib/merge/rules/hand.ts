// How a piece comes to hand: by a draw, off the plate or from the shop.
import { gridOf } from './board';
import { boatRefusal } from './boat';
import { chestsOn, openChest } from './chests';
import { chanceIn, type Game, type Turn } from './game';
import { priceOf } from './moves';
import { meets } from './puzzle';
import { clears, EMPTY, modeOf, type Piece, type Ruleset } from './ruleset';

/** The piece of a game's nth draw, counted from 0, however the game is played. */
export const nthDraw = (rules: Ruleset, game: Pick<Game, 'seed' | 'mode'>, n: number): Piece =>
  rules.puzzle?.queue[n] ?? chanceIn(game, 'draw', n).weighted(modeOf(rules, game.mode).odds);

/** Only a puzzle's draws run out. */
export const isLastPiece = (rules: Ruleset, game: Game): boolean => game.draws === rules.puzzle?.queue.length;

export function drawNext(turn: Turn): void {
  const { rules, game, events } = turn;
  if (isLastPiece(rules, game)) return takeFromPlate(turn);
  const waited = game.waiting.length > 0;
  game.hand = waited ? game.waiting[0] : nthDraw(rules, game, game.draws++);
  game.waiting = game.waiting.slice(1);
  events.push({ kind: 'drawn', piece: game.hand, waited });
}

/** With nothing there either, the steps run out, even if a dropped bomb had left one over. */
function takeFromPlate({ rules, game, events }: Turn): void {
  const { plate } = gridOf(rules);
  if (game.board[plate] === EMPTY) {
    game.steps = 0;
    return;
  }
  game.hand = game.board[plate];
  game.board = game.board.map((square, cell) => (cell === plate ? EMPTY : square));
  events.push({ kind: 'drawn', piece: game.hand, waited: true });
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
  const chests = chestsOn(rules, game.board);
  const canMakeRoom = chests.length > 0 || (game.cargo === EMPTY && !boatRefusal(rules, game));
  const plateClears = clears(rules, game.board[plate]);
  const placed = events.some(({ kind }) => kind === 'placed' || kind === 'bombed');
  if (placed && rules.puzzle && meets(rules, rules.puzzle.goal, game.board, events)) game.over = 'solved';
  else if (game.steps === 0) game.over = 'steps';
  else if (free === 0 && !canMakeRoom && !clears(rules, game.hand) && !plateClears) {
    const place = game.waiting.findIndex((piece) => clears(rules, piece));
    if (place >= 0) jumpTheQueue(turn, place);
    else game.over = 'full';
  } else if (free === field.length && (plateClears || game.board[plate] === EMPTY)) {
    // Pieces that clear, and nothing to use them on, would leave no move at all.
    while (plateClears && clears(rules, game.hand) && !isLastPiece(rules, game)) drawNext(turn);
    if (clears(rules, game.hand) && isLastPiece(rules, game)) game.over = 'steps';
  }
  if (!game.over) return;
  for (const cell of chests) openChest(turn, cell);
  events.push({ kind: 'ended', reason: game.over });
}

/** On a full board the pieces ahead of one that clears cannot be placed, so it goes first and they wait. */
function jumpTheQueue(turn: Turn, place: number): void {
  const { hand, waiting } = turn.game;
  turn.game.waiting = [waiting[place], hand, ...waiting.filter((_, i) => i !== place)];
  drawNext(turn);
}

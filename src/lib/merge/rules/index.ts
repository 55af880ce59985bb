// The rules of Merge Village. They are pure: the same game and move always give the same result.

// A game: `newGame(mode, seed)`, then `play(game, moveAt(cell))` for the next game and what happened.
export type { Game } from './game';
export type { GameEvent } from './events';
export { newGame } from './start';
export { letterOf, LOG_LETTERS, moveAt, moveOf, type Move } from './moves';
export { play, refusalOf, type Played, type Refusal } from './play';
export { preview } from './preview';

// Save a game's mode, seed and log; `replay(newGame(mode, seed), log)` brings it back.
// To undo, keep the previous game, or replay `log.slice(0, -1)` from `startOf(game)`.
export { replay } from './replay';
export { startOf, timeline } from './timeline';

// Positions as text, for practice games.
export { formatPosition, MAX_POSITION_CHARACTERS, parsePosition, PositionError } from './position';

// The tables. For a help page: `LADDERS` orders the pieces, `PIECES` scores them, `MODES` has the odds.
export {
  cellsOf,
  columnOf,
  emptyBoard,
  FIELD,
  groupAt,
  NEIGHBOURS,
  PLATE,
  rowOf,
  SIDE,
  type Board,
  type Square,
} from './board';
export { BOMB, CAT, EMPTY, GRAVE, isPiece, LADDERS, PIECES, RAINBOW, STONE, type Piece } from './pieces';
export { coinsFor, isMode, MODE_NAMES, MODES, POINTS_PER_COIN, starsFor, type Mode } from './modes';
export { PRICES, SHOP_ITEMS, STOCK, type ShopItem } from './shop';

// Today's board is `newGame('daily', dailySeed(dayOf(new Date())))`, and its day is `dayOfSeed(game.seed)`.
export { dayOf, type Day } from '../../core/day';
export { dailySeed, dayBefore, dayOfSeed, isDay, streak } from './days';

// The rules of Merge Village. They are pure: the same game and move always give the same result.
// The engine is handed a ruleset. The functions here hand it the one that a game carries.
import { FIRST_RULESET } from '../content';
import type { Game } from './game';
import { moveFor, type Move } from './moves';
import * as engine from './play';
import { readPosition, writePosition, type OpenedPosition, type Position } from './position';
import { PRACTICE, type Mode, type Ruleset } from './ruleset';
import { deal } from './start';

export { gridOf, type Board, type BoardGrid } from './board';
export { stopOf } from './boat';
export { pointsOf, type Game, type GameEvent } from './game';
export { letterFor, lettersOf, moveFor, priceOf, tapOn, type Move } from './moves';
export { takesHand, type Played, type Refusal } from './play';
export { MAX_POSITION_CHARACTERS, type PositionFault } from './position';
export {
  clears,
  coinsAt,
  EMPTY,
  isObstacle,
  laddersOf,
  modeOf,
  opens,
  PRACTICE,
  starsAt,
  walks,
} from './ruleset';
export type { Goal, Mode, ModeRules, Odds, Piece, PieceRules, Ruleset, Square } from './ruleset';

// Today's board has the seed `dailySeed(dayOf(new Date()))`, and its day is `dayOfSeed(game.seed)`.
export { dailySeed, dayBefore, dayOf, dayOfSeed, isDay, streak, type Day } from '../../core/day';

// For outside programs: the first ruleset as constants, with `newGame`, `moveAt` and `parsePosition`.
export * from './released';

export const rulesetOf = (game: Pick<Game, 'ruleset'>): Ruleset => game.ruleset ?? FIRST_RULESET;

const carrying = (ruleset: Ruleset, game: Game): Game =>
  ruleset === FIRST_RULESET ? game : { ...game, ruleset };

export const startGame = (rules: Ruleset, mode: Mode, seed: number): Game =>
  carrying(rules, deal(rules, mode, seed));

/** Opens a position as a practice game, or says what is wrong with it. */
export function openPosition(rules: Ruleset, text: string, seed: number): OpenedPosition {
  const opened = readPosition(rules, text, seed);
  return opened.ok ? { ok: true, game: carrying(rules, opened.game) } : opened;
}

export const formatPosition = (game: Position & Pick<Game, 'ruleset'>): string =>
  writePosition(rulesetOf(game), game);

/** The next game and what happened, or why the move is refused. */
export const play = (game: Game, move: Move): engine.Played => engine.play(rulesetOf(game), game, move);

/** Why `play` would refuse a move, or null if it would not. */
export const refusalOf = (game: Game, move: Move): engine.Refusal | null =>
  engine.refusalOf(rulesetOf(game), game, move);

/** What playing the hand on `cell` would do. It tells nothing that is left to chance. */
export const preview = (game: Game, cell: number): engine.Preview =>
  engine.preview(rulesetOf(game), game, cell);

/** The game that `log` leads to from `start`, or null if any of its moves is illegal. */
export function replay(start: Game, log: string): Game | null {
  let game = start;
  for (const letter of log) {
    const played = play(game, moveFor(rulesetOf(game), letter));
    if (!played.ok) return null;
    game = played.game;
  }
  return game;
}

/** The same game before its first move. To undo, replay `log.slice(0, -1)` from it. */
export function startOf(game: Game): Game {
  const rules = rulesetOf(game);
  if (game.mode !== PRACTICE) return startGame(rules, game.mode, game.seed);
  const opened = openPosition(rules, game.position ?? '', game.seed);
  if (!opened.ok) throw new Error('This game did not come from its position');
  return opened.game;
}

/** Every game from the start to `game`. Entry `i` is the game in which `game.log[i]` was played. */
export function timeline(game: Game): Game[] {
  const games = [startOf(game)];
  for (const letter of game.log) {
    const next = replay(games[games.length - 1], letter);
    if (!next) throw new Error('This game did not come from its log');
    games.push(next);
  }
  return games;
}

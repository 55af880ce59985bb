// Ways for the tests of Merge Village to come by a game.
import fc from 'fast-check';
import { chanceFor } from '../../../src/lib/core/chance';
import {
  dailySeed,
  dayOf,
  FIELD,
  MODE_NAMES,
  moveAt,
  newGame,
  parsePosition,
  play,
  refusalOf,
  SHOP_ITEMS,
} from '../../../src/lib/merge/rules';

export const PLATE_TAP = { kind: 'plate' };
export const buy = (piece) => ({ kind: 'buy', piece });
export const ALL_MOVES = [PLATE_TAP, ...FIELD.map(moveAt), ...SHOP_ITEMS.map(buy)];

export const legalMoves = (game) => ALL_MOVES.filter((move) => !refusalOf(game, move));

/** A position with the shop open. */
export const classicAt = (position, seed = 1) => ({ ...parsePosition(position, seed), mode: 'classic' });

/** Plays moves that must be legal (a number is a tap on that cell), and gives the last one's result. */
export function after(start, ...moves) {
  return moves.reduce(
    ({ game }, move) => {
      const played = play(game, typeof move === 'number' ? moveAt(move) : move);
      if (!played.ok) throw new Error(`Refused: ${played.reason}`);
      return played;
    },
    { game: start },
  );
}

/** Plays on, with `choose(game)` for each move, until the game ends or its log has `moves`. */
export function playOn(start, choose, moves = Infinity) {
  let game = start;
  while (!game.over && game.log.length < moves) game = after(game, choose(game)).game;
  return game;
}

export const randomMove = (salt) => (game) => chanceFor(salt, game.log.length).pick(legalMoves(game));

export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });

const anyDailySeed = fc
  .date({ min: new Date(2000, 0), max: new Date(2200, 0), noInvalidDate: true })
  .map((date) => dailySeed(dayOf(date)));

export const anyNewGame = fc
  .tuple(fc.constantFrom(...MODE_NAMES), anySeed, anyDailySeed)
  .map(([mode, seed, day]) => newGame(mode, mode === 'daily' ? day : seed));

/** A game of any mode, from its start to its end, played at random with the plate and the shop. */
export const anyGame = fc
  .tuple(anyNewGame, anySeed, fc.integer({ min: 0, max: 80 }))
  .map(([start, salt, moves]) => playOn(start, randomMove(salt), moves));

export function forAll(...arbitrariesThenCheck) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 1, numRuns: 200 });
}

// Ways for the tests of Merge Village to come by a game.
import fc from 'fast-check';
import { chanceFor } from '../../../src/lib/core/chance';
import { FIRST_RULESET, RULESETS } from '../../../src/lib/merge/content';
import {
  coinsAt,
  dailySeed,
  dayOf,
  gridOf,
  moveFor,
  parsePosition,
  play,
  refusalOf,
  rulesetOf,
  startGame,
  tapOn,
} from '../../../src/lib/merge/rules';
import { ORCHARD } from '../../fixtures/merge-orchard';
import { summary } from './golden';

/** More cells than there are letters, in a ring, with groups of four, a third ladder and no shop. */
export const WIDE = {
  ...FIRST_RULESET,
  id: 'wide-1',
  map: ['~.......~', ...Array(3).fill('.........'), '...~P~...', ...Array(3).fill('.........'), '~.......~'],
  pieces: {
    ...FIRST_RULESET.pieces,
    x: { points: 1, makes: 'y' },
    y: { points: 70 },
    w: { points: 3, wild: { matches: ['x', 'g'], otherwise: [['x', 1]] } },
  },
  merge: { size: 4, bonus: 3 },
  shop: [],
  modes: {
    wide: {
      ...FIRST_RULESET.modes.classic,
      steps: 40,
      odds: [
        ['1', 70],
        ['x', 10],
        ['w', 10],
        ['c', 5],
        ['b', 5],
      ],
    },
  },
};

/** Those that players get, and those that only tests play. */
export const EVERY_RULESET = [...RULESETS, ORCHARD, WIDE];

export const PLATE_TAP = { kind: 'plate' };
export const buy = (piece) => ({ kind: 'buy', piece });

export const movesIn = (rules) => [
  PLATE_TAP,
  ...gridOf(rules).field.map((cell) => tapOn(rules, cell)),
  ...(rules.boat ? [{ kind: 'boat' }] : []),
  ...rules.shop.map(({ piece }) => buy(piece)),
];

export const legalMoves = (game) => movesIn(rulesetOf(game)).filter((move) => !refusalOf(game, move));

/** A position with the shop open. */
export const classicAt = (position, seed = 1) => ({ ...parsePosition(position, seed), mode: 'classic' });

/** Plays moves that must be legal (a number is a tap on that cell), and gives the last one's result. */
export function after(start, ...moves) {
  return moves.reduce(
    ({ game }, move) => {
      const played = play(game, typeof move === 'number' ? tapOn(rulesetOf(game), move) : move);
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

/** The golden summary of `log`, played from `start` by its own ruleset. */
export function summaryOf(start, log) {
  const rules = rulesetOf(start);
  const api = {
    play,
    moveOf: (letter) => moveFor(rules, letter),
    coinsFor: (score) => coinsAt(rules, score),
  };
  return summary(api, start, log);
}

export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });

const anyDailySeed = fc
  .date({ min: new Date(2000, 0), max: new Date(2200, 0), noInvalidDate: true })
  .map((date) => dailySeed(dayOf(date)));

export const anyNewGameOf = (rules) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(rules.modes)), anySeed, anyDailySeed)
    .map(([mode, seed, day]) => startGame(rules, mode, mode === 'daily' ? day : seed));

/** A game of any mode, from its start to its end, played at random with the plate and the shop. */
export const anyGameOf = (rules) =>
  fc
    .tuple(anyNewGameOf(rules), anySeed, fc.integer({ min: 0, max: 80 }))
    .map(([start, salt, moves]) => playOn(start, randomMove(salt), moves));

export const anyNewGame = anyNewGameOf(FIRST_RULESET);
export const anyGame = anyGameOf(FIRST_RULESET);

export function forAll(...arbitrariesThenCheck) {
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 1, numRuns: 200 });
}

// How a golden record is digested. The release's own code went through these same functions to make the fixtures.
import { createHash } from 'node:crypto';

const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;
const byKey = ([a], [b]) => (a < b ? -1 : 1);

export const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('hex').slice(0, 10);

/** Replays `log` from `start`, and sums up its end and all its events. Null if a move is refused. */
export function summary({ play, moveOf, coinsFor }, start, log) {
  let game = start;
  const events = [];
  for (const letter of log) {
    const played = play(game, moveOf(letter));
    if (!played.ok) return null;
    game = played.game;
    events.push(played.events);
  }
  const end = digest({ ...game, ruleset: undefined });
  return `${game.score} ${coinsFor(game.score)} ${end} ${digest(events)}`;
}

function attempt(call) {
  try {
    return call();
  } catch (error) {
    return { ...error, message: error.message };
  }
}

function finish(job) {
  const progress = [];
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return [progress, step.value];
    progress.push(step.value);
  }
}

const BOARD = 'b...../.11.../....../..c.../....x./......';
const POSITIONS = [
  ...['r -', '1 0', 'b 7', '. 1', '1 -5', '1', '1'.repeat(500)].map((rest) => `${BOARD} ${rest}`),
  ...['9', '~', 'r', '..', './.'].map((symbol) => `${BOARD.replace('x', symbol)} 1 9`),
  `“${BOARD.toUpperCase().replaceAll('/', '\r\n')} 1 —”`,
];
const DAYS = ['2027-01-01', '2028-03-01', '2100-03-01', '2027-05-01', '2027-02-30', '2027-13-01', 'today'];
const SCORES = [0, 99, 100, 9999, 10_000, 14_000, 18_000, 25_000, 35_000, 70_000, 100_000];

/**
 * For each released function, calls of it on `games` and on odd input.
 * Some go straight to `map`, as callers do, which hands them an index and a list too.
 */
export function callsOf(api, games) {
  const cells = Array.from({ length: 36 }, (_, cell) => cell);
  const moves = [...api.LOG_LETTERS].map(api.moveOf);
  const odd = [
    { kind: 'place', cell: 0 },
    { kind: 'place', cell: 36 },
    { kind: 'buy', piece: '8' },
  ];
  const modes = Object.keys(api.MODES);
  const midway = games.map((game) => api.replay(api.startOf(game), game.log.slice(0, game.log.length / 2)));
  const each = (items, call) => midway.map((game) => items.map((item) => call(game, item)));
  const turns = () => games.flatMap(api.timeline).filter((game) => !game.over && game.log.length % 3 === 0);
  return {
    newGame: () => api.MODE_NAMES.map((mode) => [0, 1, 2 ** 32 - 1].map((seed) => api.newGame(mode, seed))),
    letterOf: () => [...moves, ...odd].map(api.letterOf),
    moveAt: () => [...cells, -1, 36].map(api.moveAt),
    moveOf: () => [...api.LOG_LETTERS, 'E', '?', ''].map(api.moveOf),
    play: () => each([...moves, ...odd], api.play),
    refusalOf: () => each([...moves, ...odd], api.refusalOf),
    preview: () => each([...cells, 36], api.preview),
    replay: () => [games, each(['', '0', 'DD', 'E', '00z'], api.replay)],
    startOf: () => games.map(api.startOf),
    timeline: () => [...midway.map(api.timeline), attempt(() => api.timeline({ ...games[0], log: '?' }))],
    formatPosition: () => midway.map(({ board, hand, steps }) => api.formatPosition({ board, hand, steps })),
    parsePosition: () => POSITIONS.map((text) => attempt(() => api.parsePosition(text, 3))),
    PositionError: () =>
      ['rows', 'rowLength', 'symbol'].map((reason) =>
        attempt(() => {
          throw new api.PositionError(reason, 5, 2);
        }),
      ),
    cellsOf: () => each([...'.1cx'], ({ board }, square) => api.cellsOf(board, square)),
    groupAt: () =>
      each(cells, ({ board }, cell) => [api.groupAt(board, cell), api.groupAt(board, cell, '1')]),
    columnOf: () => cells.map(api.columnOf),
    rowOf: () => cells.map(api.rowOf),
    emptyBoard: () => api.emptyBoard(),
    isPiece: () => [...'.0123456789~abcdefghijklmnopqrstuvwxyz', 'toString'].map(api.isPiece),
    isMode: () => [...modes, 'orchard', 'toString', null].map(api.isMode),
    coinsFor: () => SCORES.map(api.coinsFor),
    starsFor: () => modes.map((mode) => SCORES.map((score) => api.starsFor(mode, score))),
    dayOf: () => [new Date(2027, 0, 1), new Date(2028, 1, 29, 23, 59)].map(api.dayOf),
    dailySeed: () => DAYS.map(api.dailySeed),
    dayBefore: () => DAYS.map(api.dayBefore),
    dayOfSeed: () => [0, 20270101, 20281231].map(api.dayOfSeed),
    isDay: () => DAYS.map(api.isDay),
    streak: () => ['01', '02', '03'].map((date) => api.streak(['2026-12-31', DAYS[0]], `2027-01-${date}`)),
    hint: () => turns().map(api.hint),
    suggest: () => midway.map(api.suggest),
    review: () => games.filter((_, i) => i % 4 === 0).map((game) => finish(api.review(game))),
  };
}

/** Every seventh golden game, which takes in each mode and each kind of player. */
export const sampleOf = (api, records) =>
  records
    .filter((_, i) => i % 7 === 0)
    .map(([mode, seed, log]) =>
      api.replay(api.isMode(mode) ? api.newGame(mode, seed) : api.parsePosition(mode, seed), log),
    );

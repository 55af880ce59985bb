import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  EMPTY,
  FIELD,
  formatPosition,
  gridOf,
  MODES,
  moveOf,
  newGame,
  parsePosition,
  play,
  preview,
  replay,
  startOf,
  timeline,
} from '../../../../src/lib/merge/rules';
import { MEADOW } from '../../../../src/lib/merge/content/meadow';
import { trappedWalkers } from '../../../../src/lib/merge/rules/walkers';
import { nthDraw } from '../../../../src/lib/merge/rules/hand';
import {
  after,
  movesIn,
  anyGame,
  anyNewGame,
  anySeed,
  forAll,
  legalMoves,
  playOn,
  randomMove,
} from '../games';

const { cellsOf, distance, groupAt } = gridOf(MEADOW);

const ofKind = (events, kind) => events.filter((event) => event.kind === kind);

/** Checks `(before, result, move)` for every legal move of many games. */
const forEveryMove = (check) =>
  forAll(anyGame, (game) => legalMoves(game).forEach((move) => check(game, after(game, move), move)));

function deepFreeze(value) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test('a new game has 4 stones, 3 live cats and 6 low pieces that do not merge', () => {
  forAll(anyNewGame, ({ board, mode, steps }) => {
    expect(
      board
        .filter((square) => square !== EMPTY)
        .sort()
        .join(''),
    ).toMatch(/^[1-4]{6}cccxxxx$/);
    expect(board[0]).toBe(EMPTY);
    expect(steps).toBe(mode === 'endless' ? null : 150);
    expect(trappedWalkers(MEADOW, board)).toEqual([]);
    for (const cell of FIELD.filter((cell) => /\d/.test(board[cell]))) {
      expect(groupAt(board, cell).length).toBeLessThan(3);
    }
  });
});

test('a turn never loses or doubles a cat', () => {
  forEveryMove((before, { game, events }, move) => {
    const placing = move.kind === 'place';
    const placed = placing && before.hand === 'c' ? 1 : 0;
    const bombed = placing && before.board[move.cell] === 'c' ? 1 : 0;
    const buried = ofKind(events, 'buried').flatMap(({ cells }) => cells).length;
    expect(cellsOf(game.board, 'c').length).toBe(
      cellsOf(before.board, 'c').length + placed - bombed - buried,
    );
    expect(trappedWalkers(MEADOW, game.board)).toEqual([]);
  });
});

test('a cat walks at most once, to an empty neighbour, and never onto the plate', () => {
  forEveryMove((before, { events }, move) => {
    const walks = ofKind(events, 'walked').flatMap((event) => event.walks);
    expect(new Set(walks.map(({ from }) => from)).size).toBe(walks.length);
    expect(
      walks.every(({ from, to }) => before.board[from] === 'c' && distance(from, to) === 1 && to > 0),
    ).toBe(true);
    if (move.kind !== 'place') expect(walks).toEqual([]);
  });
});

test('the events alone rebuild the board, the hand, the score and the ending', () => {
  forEveryMove((before, { game, events }) => {
    const seen = { board: [...before.board], hand: before.hand, score: before.score, over: null };
    const set = (cells, square) => cells.forEach((cell) => (seen.board[cell] = square));
    const apply = {
      placed: ({ cell, piece }) => set([cell], piece),
      bombed: ({ cell, leaves }) => set([cell], leaves),
      merged: ({ cell, cells, into }) => [set(cells, EMPTY), set([cell], into)],
      buried: ({ cells }) => set(cells, 'g'),
      walked: ({ walks }) => walks.forEach(({ from, to }) => [set([from], EMPTY), set([to], 'c')]),
      drawn: ({ piece }) => (seen.hand = piece),
      plated: ({ piece, taken }) => [set([0], piece), (seen.hand = taken)],
      bought: ({ piece }) => (seen.hand = piece),
      ended: ({ reason }) => (seen.over = reason),
    };
    for (const event of events) {
      apply[event.kind](event);
      seen.score += event.points ?? 0;
    }
    expect(seen).toEqual({ board: game.board, hand: game.hand, score: game.score, over: game.over });
  });
});

test('no move, refused or not, changes the game it was played in', () => {
  const nonsense = [-1, 0, 36, 1.5, NaN, '7'].map((cell) => ({ kind: 'place', cell }));
  nonsense.push({ kind: 'buy', piece: '8' }, { kind: 'buy', piece: 'toString' }, { kind: 'pass' });
  forAll(anyGame, (game) => {
    const copy = structuredClone(game);
    deepFreeze(game);
    for (const move of movesIn(MEADOW)) play(game, move);
    for (const move of nonsense) {
      expect(play(game, move)).toEqual({ ok: false, reason: game.over ? 'over' : 'noSuchMove' });
    }
    expect(game).toEqual(copy);
  });
});

test('a seed with its moves always gives the same game, which is plain data', () => {
  forAll(anyGame, (game) => {
    expect(replay(newGame(game.mode, game.seed), game.log)).toEqual(game);
    expect(JSON.parse(JSON.stringify(game))).toEqual(game);
  });
});

test('a move, undo and the same move give the same game', () => {
  forAll(anyGame, (game) => {
    fc.pre(game.log.length > 0);
    const undone = replay(startOf(game), game.log.slice(0, -1));
    expect(timeline(game).slice(-2)).toEqual([undone, game]);
    expect(after(undone, moveOf(game.log.at(-1))).game).toEqual(game);
  });
});

test('the nth draw is the same however the game is played', () => {
  const drawsOf = (start, salt) => {
    const draws = [];
    playOn(start, (game) => {
      const move = randomMove(salt)(game);
      draws.push(...ofKind(after(game, move).events, 'drawn').filter(({ waited }) => !waited));
      return move;
    });
    return draws.map(({ piece }) => piece);
  };
  forAll(anyNewGame, anySeed, anySeed, (start, oneWay, another) => {
    const [one, other] = [drawsOf(start, oneWay), drawsOf(start, another)];
    const shared = Math.min(one.length, other.length);
    expect(shared).toBeGreaterThan(5);
    expect(one.slice(0, shared)).toEqual(other.slice(0, shared));
  });
});

test('no piece is lost by the plate or the shop', () => {
  const held = ({ board, hand, waiting }) => [board[0], hand, ...waiting].filter((piece) => piece !== EMPTY);
  forEveryMove((before, { game, events }, move) => {
    const gained = events.filter(({ kind, waited }) => kind === 'bought' || (kind === 'drawn' && !waited));
    const spent = move.kind === 'place' ? [before.hand] : [];
    expect([...held(game), ...spent].sort()).toEqual(
      [...held(before), ...gained.map(({ piece }) => piece)].sort(),
    );
  });
});

test('a game that is not over always has a placement, at most one tap of the plate away', () => {
  const canPlace = (game) => legalMoves(game).some(({ kind }) => kind === 'place');
  forEveryMove((_, { game }) => {
    if (!game.over) expect(canPlace(game) || canPlace(after(game, 0).game)).toBe(true);
  });
});

test('a preview names just the merges and burials that follow', () => {
  forEveryMove((before, { events }, { kind, cell }) => {
    if (kind !== 'place') return;
    const merges = ofKind(events, 'merged');
    const seen = preview(before, cell);
    expect([...seen.cells].sort()).toEqual(
      [...new Set(merges.flatMap(({ cells }) => cells))].filter((other) => other !== cell).sort(),
    );
    expect(seen.makes).toBe(merges.at(-1)?.into ?? null);
    expect(seen.buried).toEqual(ofKind(events, 'buried')[0]?.cells ?? []);
  });
});

test('a position survives being written and read', () => {
  forAll(anyGame, (game) => {
    const { board, hand, steps } = game;
    expect(parsePosition(formatPosition(game), 1)).toMatchObject({ board, hand, steps });
  });
});

test.each([
  ['classic', { 1: 74, 2: 15, 3: 5, 4: 2, c: 2, b: 1, r: 1 }],
  ['cats', { 1: 61, 2: 15, 3: 5, 4: 2, c: 15, b: 1, r: 1 }],
])('%s draws follow their odds', (mode, odds) => {
  expect(Object.fromEntries(MODES[mode].odds)).toEqual(odds);
  const draws = Array.from({ length: 40_000 }, (_, n) =>
    nthDraw(MEADOW, { mode, seed: n % 200 }, Math.floor(n / 200)),
  );
  for (const [piece, percent] of Object.entries(odds)) {
    const share = percent / 100;
    const deviation = Math.sqrt(draws.length * share * (1 - share));
    const count = draws.filter((drawn) => drawn === piece).length;
    expect(Math.abs(count - draws.length * share)).toBeLessThan(4 * deviation);
  }
});

// Each land's new thing. What holds of every ruleset is in `rulesets.test.ts`.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hint } from '../../../../src/lib/merge/bot';
import { LANDS } from '../../../../src/lib/merge/content/lands';
import { decodeGame, encodeGame } from '../../../../src/lib/merge/link';
import {
  EMPTY,
  gridOf,
  moveFor,
  openPosition,
  pointsOf,
  preview,
  refusalOf,
  stopOf,
  timeline,
} from '../../../../src/lib/merge/rules';
import { after, anyGameOf, legalMoves, PLATE_TAP } from '../games';

const [BAMBOO, FAIR, TERRACES, PASS, LAKE] = LANDS;
const BOAT = { kind: 'boat' };

/** The land's empty board with `pieces` on their cells. */
function at(rules, pieces, hand = '1', steps = 50) {
  const squares = Object.assign([...rules.map.join('').replace('P', EMPTY)], pieces).join('');
  const rows = squares.match(new RegExp(`.{${gridOf(rules).columns}}`, 'g'));
  return openPosition(rules, `${rows.join('/')} ${hand} ${steps}`, 1).game;
}

/** Spends steps with stones, which merge nowhere but on the terraces. */
const waitOn = (start, ...cells) =>
  cells.reduce(({ game }, cell) => after({ ...game, hand: 'x' }, cell), { game: start });
const kinds = ({ events }) => events.map(({ kind }) => kind);
const forGames = (rules, check) =>
  fc.assert(
    fc.property(anyGameOf(rules), (game) => void check(game)),
    { seed: 1, numRuns: 25 },
  );

describe.each(LANDS)('$id', (rules) => {
  test('scores what its events say, and has a move until it is over', () => {
    forGames(rules, (last) => {
      const games = timeline(last);
      for (const [i, letter] of [...last.log].entries()) {
        const { game, events } = after(games[i], moveFor(rules, letter));
        expect(game.score - games[i].score).toBe(pointsOf(events));
      }
      expect(legalMoves(last).length > 0).toBe(!last.over);
    });
  });

  test('comes back whole from a link', () => {
    forGames(rules, (game) => expect(decodeGame(encodeGame(game).value, LANDS).value).toEqual(game));
  });

  test('is at most six cells wide and seven high, which the smallest phone holds', () => {
    expect(gridOf(rules).columns).toBeLessThanOrEqual(6);
    expect(gridOf(rules).rows).toBeLessThanOrEqual(7);
  });
});

describe('in the bamboo grove', () => {
  test('a shoot shows its count, grows when that runs out, and counts again', () => {
    const planted = after(at(BAMBOO, {}, 'd'), 7).game;
    expect(planted.growth).toEqual([{ cell: 7, piece: 'd', left: 4 }]);
    expect(after(planted, PLATE_TAP).game.growth).toEqual(planted.growth);
    const { game, events } = waitOn(planted, 30, 31, 32, 33);
    expect(events).toContainEqual({ kind: 'grew', cell: 7, from: 'd', into: 'e', points: 20 });
    expect(game.growth).toEqual([{ cell: 7, piece: 'e', left: 8 }]);
  });

  test('what has grown merges on its own cell', () => {
    const { game } = waitOn(at(BAMBOO, { 6: 'e', 7: 'e', 8: 'd' }), 30, 31, 32, 33);
    expect(game.board.slice(6, 9)).toEqual(['.', '.', 'f']);
    expect(game.growth).toEqual([]);
  });

  test('every piece that grows has a count, and nothing else has', () => {
    forGames(BAMBOO, ({ board, growth }) => {
      expect(growth.map(({ cell }) => cell)).toEqual(
        gridOf(BAMBOO).field.filter((cell) => 'de'.includes(board[cell])),
      );
      for (const { left } of growth) expect(left).toBeGreaterThan(0);
    });
  });
});

describe('at the lantern fair', () => {
  const [first] = FAIR.orders.list;
  const ready = at(FAIR, { 12: '2', 13: '2' }, '2', 1);

  test('an order filled on the last step earns more, and the next is called', () => {
    const { game, events } = after(ready, 14);
    expect(game).toMatchObject({ steps: first.steps, over: null, order: { nth: 1, filled: 1 } });
    expect(kinds({ events })).toEqual(['placed', 'merged', 'filled', 'ordered', 'drawn']);
    expect(hint(ready).reason).toBe('fillOrder');
  });

  test('a piece that was only placed fills nothing', () => {
    expect(after(at(FAIR, {}, first.piece), 14).game.order).toMatchObject({ nth: 0, left: first.within - 1 });
  });

  test('an order is missed when its time runs out', () => {
    const played = waitOn(at(FAIR, {}), ...gridOf(FAIR).field.slice(0, first.within));
    expect(kinds(played)).toContain('missed');
    expect(played.game).toMatchObject({ steps: 50 - first.within, order: { nth: 1, filled: 0 } });
  });

  test('the last order needed brings the landmark to hand', () => {
    const order = { ...ready.order, filled: FAIR.orders.needed - 1 };
    expect(after({ ...ready, order }, 14).game.hand).toBe(FAIR.land.landmark);
  });
});

describe('on the terraces', () => {
  test('stones make a crag, crags a chest, and chests the landmark', () => {
    const start = at(TERRACES, { 24: 'x', 30: 'x', 26: 'k', 27: 'k', 31: 'q', 37: 'q' }, 'x');
    expect(after(start, 25).game.board[25]).toBe(TERRACES.land.landmark);
  });

  test.each(['1', 'b'])('a tap opens a chest for no step, with %s in hand', (hand) => {
    const { game } = after(at(TERRACES, { 30: 'q', 31: '1' }, hand), 30);
    expect(game).toMatchObject({ score: TERRACES.pieces.q.opens, steps: 50, hand });
    expect(game.board[30]).toBe(EMPTY);
  });

  test('a full board with a chest goes on, and the last step opens what is left', () => {
    const full = at(TERRACES, {
      ...Object.fromEntries(gridOf(TERRACES).field.map((cell) => [cell, '8'])),
      30: 'q',
    });
    expect([full.over, hint(full).reason]).toEqual([null, 'openChest']);
    expect(after(at(TERRACES, { 30: 'q' }, '1', 1), 40).game.score).toBe(TERRACES.pieces.q.opens + 5);
  });
});

describe('in the mountain pass', () => {
  const start = at(PASS, { 6: 'm' });
  const [{ to }] = start.leaps;

  test('a monkey lands where it showed', () => {
    const { game } = after(start, to === 7 ? 8 : 7);
    expect([game.board[6], game.board[to], game.leaps[0].from]).toEqual([EMPTY, 'm', to]);
  });

  test('a piece on its landing catches it, and its peach comes to hand', () => {
    const { game } = after(start, to);
    expect(game).toMatchObject({ hand: 'p', leaps: [], draws: start.draws });
    expect(game.board).not.toContain('m');
  });

  test('a bomb clears it, for no peach', () => {
    expect(kinds(after({ ...start, hand: 'b' }, 6))).toEqual(['bombed', 'drawn']);
  });

  test('every landing is empty, and one monkey’s alone', () => {
    forGames(PASS, ({ board, leaps }) => {
      expect(leaps.map(({ from, to }) => board[from] + board[to])).toEqual(leaps.map(() => 'm.'));
      expect(new Set(leaps.map(({ to }) => to)).size).toBe(leaps.length);
    });
  });
});

describe('on the lake', () => {
  test('each stop is water beside its shore', () => {
    const { cells, field, distance } = gridOf(LAKE);
    for (const { water, shore } of LAKE.boat) {
      expect([cells.includes(water), field.includes(shore), distance(water, shore)]).toEqual([
        false,
        true,
        1,
      ]);
    }
  });

  test('the boat carries a piece along the shore, where it merges, for no step', () => {
    const start = at(LAKE, { 8: '4', 17: '4', 23: '4' });
    expect(hint(start).reason).toBe('load');
    const loaded = after(start, BOAT).game;
    expect(loaded).toMatchObject({ cargo: '4', steps: 50, score: 0 });
    const there = waitOn(loaded, 37, 38).game;
    expect(preview(there, stopOf(LAKE, 2).water)).toMatchObject({ makes: '5', cells: [17, 23] });
    const { game } = after(there, BOAT);
    expect([game.board[16], game.cargo, game.steps, game.score]).toEqual(['5', EMPTY, 48, 1500]);
  });

  test('it refuses an empty shore, a cat, and a shore that is taken', () => {
    const games = [at(LAKE, {}), at(LAKE, { 8: 'c' }), { ...at(LAKE, { 8: '1' }), cargo: '2' }];
    expect(games.map((game) => refusalOf(game, BOAT))).toEqual(['nothingToLoad', 'fearsWater', 'shoreTaken']);
  });
});

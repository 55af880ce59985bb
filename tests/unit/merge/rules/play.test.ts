import { describe, expect, test } from 'vitest';
import {
  coinsFor,
  newGame,
  parsePosition,
  play,
  preview,
  replay,
  starsFor,
  startOf,
  timeline,
} from '../../../../src/lib/merge/rules';
import { after, buy, classicAt, PLATE_TAP } from '../games';

const OPEN = '....../....../....../....../....../.....x';
const FULL = 'xxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxx';
const SEEDS = Array.from({ length: 400 }, (_, seed) => seed);

describe('a turn', () => {
  test('tells each link of a chain', () => {
    const { events } = after(classicAt('....../..222./11..../....../....../...... r 9'), 14);
    expect(events).toMatchObject([
      { kind: 'placed', cell: 14, piece: '1', rainbow: true, points: 5 },
      { kind: 'merged', cells: [14, 13, 12], from: '1', into: '2', points: 20, doubled: false, link: 1 },
      { kind: 'merged', cells: [14, 8, 9, 10], from: '2', into: '3', points: 200, doubled: true, link: 2 },
      { kind: 'drawn', waited: false },
    ]);
  });

  test('tells the walks in order, the first cat of a queue first', () => {
    const { events } = after(classicAt('.xccc./..xxxx/....../....../....../...... 1 9'), 35);
    expect(events[1].walks.map(({ from, to }) => `${from}>${to}`)).toEqual(['4>5', '3>4', '2>3']);
  });

  test('turns an unmatched rainbow into a low tier, which the preview keeps secret', () => {
    const games = SEEDS.map((seed) => classicAt(`${OPEN} r 9`, seed));
    expect(new Set(games.map((game) => after(game, 14).game.board[14]))).toEqual(new Set('1234'));
    for (const game of games) expect(preview(game, 14)).toEqual({ cells: [], makes: null, buried: [] });
  });

  test('lets a cat walk any way', () => {
    const game = (seed) => after(classicAt('....../....../..c.../....../....../...... 1 9', seed), 35).game;
    expect(new Set(SEEDS.map((seed) => game(seed).board.indexOf('c')))).toEqual(new Set([8, 13, 15, 20]));
  });

  test.each([
    ['occupied', `${OPEN} 1 9`, 35],
    ['nothingToBomb', `${OPEN} b 9`, 34],
    ['over', `${OPEN} 1 0`, 34],
  ])('is refused as %s, and previews nothing', (reason, position, cell) => {
    expect(play(classicAt(position), { kind: 'place', cell })).toEqual({ ok: false, reason });
    expect(preview(classicAt(position), cell).cells).toEqual([]);
  });

  test('ends a full board unless it draws a bomb', () => {
    const games = SEEDS.map((seed) => after(classicAt(`.${FULL}. 1 9`, seed), 35).game);
    expect(games.some(({ hand }) => hand === 'b')).toBe(true);
    for (const { hand, over } of games) expect(over).toBe(hand === 'b' ? null : 'full');
  });

  test('never leaves only two bombs and an empty field', () => {
    for (const seed of SEEDS) {
      expect(after(classicAt(`b${OPEN.slice(1)} b 9`, seed), 35).game.hand).not.toBe('b');
    }
  });
});

describe('the plate', () => {
  const start = classicAt('....../....../..c.../....../....../...... 7 9');

  test('takes the hand and draws, at no step, while cats stay still', () => {
    expect(after(start, 0).game).toMatchObject({ board: start.board.with(0, '7'), steps: 9, draws: 1 });
  });

  test('swaps when full, with no draw', () => {
    const kept = after(start, 0).game;
    const { game, events } = after(kept, PLATE_TAP);
    expect(game).toMatchObject({ board: start.board.with(0, kept.hand), hand: '7', steps: 9, draws: 1 });
    expect(events).toEqual([{ kind: 'plated', piece: kept.hand, taken: '7' }]);
  });
});

describe('the shop', () => {
  const start = classicAt(`${OPEN} 7 9`);

  test('puts each purchase ahead of the hand, and gives the rest back before any draw', () => {
    const { game, events } = after(start, buy('2'), buy('3'));
    expect(events).toEqual([{ kind: 'bought', piece: '3', price: 25 }]);
    expect(game).toMatchObject({ hand: '3', waiting: ['2', '7'], steps: 9, stock: { 2: 4, 3: 2 } });
    expect(after(game, 1, 2).game).toMatchObject({ hand: '7', waiting: [], draws: 0 });
  });

  test('lets a purchase go on the plate, and the waiting piece come back', () => {
    const { game } = after(start, buy('r'), PLATE_TAP);
    expect([game.board[0], game.hand, game.draws]).toEqual(['r', '7', 0]);
  });

  test.each([
    ['2', 5, 10],
    ['3', 3, 25],
    ['b', 2, 40],
    ['r', 1, 80],
  ])('sells %s %i times at %i coins', (piece, stock, price) => {
    const { game, events } = after(start, ...Array(stock).fill(buy(piece)));
    expect(events[0].price).toBe(price);
    expect(play(game, buy(piece))).toEqual({ ok: false, reason: 'soldOut' });
  });

  test('is closed in a daily game and in practice', () => {
    for (const game of [newGame('daily', 20270101), parsePosition(`${OPEN} 1 9`, 1)]) {
      expect(play(game, buy('2'))).toEqual({ ok: false, reason: 'noShop' });
    }
  });

  test('keeps a full board alive with a waiting bomb, which goes first', () => {
    const { game } = after(classicAt(`4${FULL}. b 9`), buy('2'), buy('3'), 35);
    expect(game).toMatchObject({ over: null, hand: 'b', waiting: ['2'] });
    expect(after(game, 1).game).toMatchObject({ over: null, hand: '2', waiting: [] });
  });

  test('cannot push the only bomb out of reach', () => {
    expect(after(classicAt(`4${FULL}x b 9`), buy('2')).game).toMatchObject({ hand: 'b', waiting: ['2'] });
  });
});

describe('a log', () => {
  test('is refused if any move is illegal or unknown', () => {
    const start = classicAt(`${OPEN} 1 2`);
    expect(replay(start, '12')).toMatchObject({ over: 'steps', log: '12' });
    for (const log of ['z', '123', 'DD', '?', 'E', '1 ', '😀']) expect(replay(start, log)).toBeNull();
  });

  test('replays a practice game from its position', () => {
    const start = parsePosition(`${OPEN} 1 -`, 5);
    const { game } = after(start, 1, 0, 0);
    expect(startOf(game)).toEqual(start);
    expect(timeline(game).map(({ log }) => log)).toEqual(['', '1', '10', '100']);
  });
});

test('each 100 points is a coin', () => {
  expect([0, 99, 100, 25_099].map(coinsFor)).toEqual([0, 0, 1, 250]);
});

test('classic stars come at 10,000, 18,000 and 25,000', () => {
  const scores = [9999, 10_000, 17_999, 18_000, 24_999, 25_000];
  expect(scores.map((score) => starsFor('classic', score))).toEqual([0, 1, 1, 2, 2, 3]);
});

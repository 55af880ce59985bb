import { BESTS, DAYS, GAMES, MADE } from '$lib/merge/controller/parts';
import { beginGame, makeMove, undoMove } from '$lib/merge/controller/recipes';
import { gameOf } from '$lib/merge/controller/stored-game';
import { suggest } from '$lib/merge/bot';
import {
  coinsFor,
  FIELD,
  moveAt,
  moveOf,
  newGame,
  play,
  PRICES,
  refusalOf,
  replay,
  SHOP_ITEMS,
} from '$lib/merge/rules';
import { COPIES } from '$lib/save/copies';
import { Draft } from '$lib/save/draft';
import { PURSE } from '$lib/save/purse';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

vi.mock('$lib/merge/rules/play', { spy: true });

const BUY_BUSH = { kind: 'buy', piece: '2' };

function sitDown(mode = 'classic', seed = 7, parts = {}) {
  const draft = new Draft(parts);
  beginGame(mode, seed, null)(draft);
  const game = () => gameOf(mode, draft.get(GAMES[mode]));
  return {
    draft,
    game,
    coins: () => draft.get(PURSE),
    move: (move) => makeMove(mode, game(), move)(draft),
    undo: () => undoMove(mode, game())(draft),
    restart: () => beginGame(mode, seed, game())(draft),
    playUntil(done) {
      while (!done(game())) this.move(suggest(game()));
    },
  };
}

const anyMove = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: 0, max: 35 }).map(moveAt) },
  fc.constantFrom(...SHOP_ITEMS).map((piece) => ({ kind: 'buy', piece })),
);
const anySitting = [fc.constantFrom('classic', 'endless', 'cats'), fc.nat(), fc.nat(200)];
const RUNS = { seed: 4, numRuns: 60 };

test('a move, undo and the same move give the same game and purse', () => {
  fc.assert(
    fc.property(
      ...anySitting,
      fc.array(anyMove, { minLength: 40, maxLength: 80 }),
      (mode, seed, coins, moves) => {
        const table = sitDown(mode, seed, { coins });
        for (const move of moves) {
          const before = table.game();
          if (!table.move(move).ok || table.game().over) continue;
          const [game, parts] = [table.game(), table.draft.parts];
          expect(table.undo()).toBeNull();
          expect(table.game()).toEqual(before);
          table.move(move);
          expect([table.game(), table.draft.parts]).toEqual([game, parts]);
        }
      },
    ),
    RUNS,
  );
});

test('whatever is played and undone, the purse holds the highest score’s coins less what stays bought', () => {
  const steps = fc.array(fc.oneof({ weight: 4, arbitrary: anyMove }, fc.constant('undo')), {
    minLength: 60,
    maxLength: 120,
  });
  fc.assert(
    fc.property(...anySitting, steps, (mode, seed, coins, steps) => {
      const table = sitDown(mode, seed, { coins });
      let highest = 0;
      for (const step of steps) {
        if (step === 'undo') table.undo();
        else table.move(step);
        const { score, log } = table.game();
        highest = Math.max(highest, score);
        const spent = [...log].map(moveOf).reduce((sum, { piece }) => sum + (PRICES[piece] ?? 0), 0);
        expect(table.coins()).toBe(coins + coinsFor(highest) - spent);
        expect(table.draft.get(BESTS[mode])).toBe(highest);
      }
    }),
    RUNS,
  );
});

test('undo is one move deep, and not after the result', () => {
  const table = sitDown();
  expect(table.undo()).toBe('nothingToUndo');
  table.playUntil(({ turns }) => turns === 2);
  expect([table.undo(), table.undo()]).toEqual([null, 'nothingToUndo']);
  table.playUntil(({ over }) => over);
  expect(table.undo()).toBe('over');
});

test('a move whose coins have been spent can be undone, and does not pay again', () => {
  const table = sitDown();
  table.playUntil(({ score }) => score >= 100);
  const last = moveOf(table.game().log.at(-1));
  table.draft.set(PURSE, 0);
  expect(table.undo()).toBeNull();
  table.move(last);
  expect(table.coins()).toBe(0);
});

test('a purchase that the purse cannot pay changes nothing', () => {
  const table = sitDown('classic', 7, { coins: 9 });
  const { parts } = table.draft;
  expect(table.move(BUY_BUSH)).toEqual({ ok: false, reason: 'tooDear' });
  expect(table.draft.parts).toBe(parts);
});

test('a stale tab’s move, undo and restart all leave a newer game alone', () => {
  const table = sitDown('classic', 7, { coins: 50 });
  table.move(BUY_BUSH);
  const stale = table.game();
  table.move(moveAt(0));
  const { parts } = table.draft;
  expect(makeMove('classic', stale, BUY_BUSH)(table.draft).reason).toBe('movedOn');
  expect(undoMove('classic', stale)(table.draft)).toBe('movedOn');
  beginGame('classic', 8, stale)(table.draft);
  beginGame('classic', 8, null)(table.draft);
  expect(table.draft.parts).toBe(parts);
});

test('the picture book gains what is placed and what is merged', () => {
  const table = sitDown();
  table.playUntil(({ board }) => board.includes('5'));
  expect(table.draft.get(MADE)).toEqual(expect.arrayContaining(['1', '2', '3', '4', '5']));
  expect(table.draft.get(MADE)).not.toContain('6');
});

test('the daily’s first try begins with a placement, and only it pays', () => {
  const table = sitDown('daily', 20270301);
  table.move(moveAt(0));
  table.restart();
  expect(table.draft.get(DAYS)).toEqual({});

  table.playUntil(({ score }) => score >= 300);
  const { score } = table.game();
  expect([table.undo(), table.move(BUY_BUSH).reason]).toEqual(['noUndo', 'noShop']);
  table.restart();
  table.playUntil((game) => game.score > score + 500);
  expect(table.draft.get(DAYS)).toEqual({ '2027-03-01': score });
  expect([table.coins(), table.draft.get(BESTS.daily)]).toEqual([coinsFor(score), score]);
});

test.each([
  ['an illegal log', 'classic', { log: '1111' }],
  ['a letter that is no move', 'classic', { log: '?' }],
  ['a seed past 32 bits', 'classic', { seed: 2 ** 32 }],
  ['a daily seed that is no date', 'daily', { seed: 20270231 }],
])('a saved game with %s is set aside, and the purse is kept', (_, mode, damage) => {
  const sound = sitDown(mode, 20270301).draft.get(GAMES[mode]);
  const draft = new Draft({ coins: 40, [GAMES[mode].key]: { ...sound, ...damage } });
  expect([draft.get(GAMES[mode]), draft.get(PURSE), draft.get(COPIES).length]).toEqual([null, 40, 1]);
});

test('a move replays no more after a log of 1,500 moves than after none', () => {
  const turnsRunByAMove = (log) => {
    const stored = { seed: 5, log, paid: 0, undoable: false, counts: true, toBeat: 0 };
    const table = sitDown('endless', 5, { 'merge.endless': stored });
    expect(table.game()).toEqual(replay(newGame('endless', 5), log));
    const move = FIELD.map(moveAt).find((move) => !refusalOf(table.game(), move));
    play.mockClear();
    expect(table.move(move).ok).toBe(true);
    table.game();
    return play.mock.calls.length;
  };
  const fresh = turnsRunByAMove('');
  expect(fresh).toBeGreaterThan(0);
  expect(turnsRunByAMove('0'.repeat(1500))).toBe(fresh);
});

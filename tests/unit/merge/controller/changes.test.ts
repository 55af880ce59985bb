import { BESTS, DAYS, GAMES, MADE, SLOTS } from '$lib/merge/controller/parts';
import { beginGame, makeMove, undoMove } from '$lib/merge/controller/changes';
import { gameOf } from '$lib/merge/controller/stored-game';
import { suggest } from '$lib/merge/bot';
import {
  coinsFor,
  FIELD,
  moveAt,
  moveOf,
  newGame,
  PRICES,
  refusalOf,
  replay,
  SHOP_ITEMS,
} from '$lib/merge/rules';
import { play } from '$lib/merge/rules/play';
import { COPIES } from '$lib/save/copies';
import { SaveDraft } from '$lib/save/draft';
import { PURSE } from '$lib/save/part';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

vi.mock('$lib/merge/rules/play', { spy: true });

const BUY_BUSH = { kind: 'buy', piece: '2' };

function sitDown(mode = 'classic', seed = 7, parts = {}) {
  const draft = new SaveDraft(parts);
  beginGame(SLOTS[mode], { ruleset: 'meadow-1', seed }, null)(draft);
  const game = () => gameOf(mode, draft.get(GAMES[mode]));
  return {
    draft,
    game,
    coins: () => draft.get(PURSE),
    move: (move) => makeMove(SLOTS[mode], game(), move)(draft),
    undo: () => undoMove(SLOTS[mode], game())(draft),
    restart: () => beginGame(SLOTS[mode], { ruleset: 'meadow-1', seed }, game())(draft),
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
        const player = sitDown(mode, seed, { coins });
        for (const move of moves) {
          const before = player.game();
          if (!player.move(move).ok || player.game().over) continue;
          const [game, parts] = [player.game(), player.draft.parts];
          expect(player.undo()).toBeNull();
          expect(player.game()).toEqual(before);
          player.move(move);
          expect([player.game(), player.draft.parts]).toEqual([game, parts]);
        }
      },
    ),
    RUNS,
  );
});

test('whatever is played and undone, the purse holds the highest score’s coins less what stays bought, and the best is what stands', () => {
  const steps = fc.array(fc.oneof({ weight: 4, arbitrary: anyMove }, fc.constant('undo')), {
    minLength: 60,
    maxLength: 120,
  });
  fc.assert(
    fc.property(...anySitting, steps, (mode, seed, coins, steps) => {
      const player = sitDown(mode, seed, { coins });
      let highest = 0;
      for (const step of steps) {
        if (step === 'undo') player.undo();
        else player.move(step);
        const { score, log } = player.game();
        highest = Math.max(highest, score);
        const spent = [...log].map(moveOf).reduce((sum, { piece }) => sum + (PRICES[piece] ?? 0), 0);
        expect(player.coins()).toBe(coins + coinsFor(highest) - spent);
        expect(player.draft.get(BESTS[mode])).toBe(score);
      }
    }),
    RUNS,
  );
});

test('undoing a move that passed the old best brings that best back', () => {
  const player = sitDown('classic', 7, { 'merge.classic.best': 300 });
  player.playUntil(({ score }) => score > 300);
  player.undo();
  expect(player.draft.get(BESTS.classic)).toBe(300);
});

test('undo is one move deep, and not after the result', () => {
  const player = sitDown();
  expect(player.undo()).toBe('nothingToUndo');
  player.playUntil(({ turns }) => turns === 2);
  expect([player.undo(), player.undo()]).toEqual([null, 'nothingToUndo']);
  player.playUntil(({ over }) => over);
  expect(player.undo()).toBe('over');
});

test('a move whose coins have been spent can be undone, and does not pay again', () => {
  const player = sitDown();
  player.playUntil(({ score }) => score >= 100);
  const last = moveOf(player.game().log.at(-1));
  player.draft.set(PURSE, 0);
  expect(player.undo()).toBeNull();
  player.move(last);
  expect(player.coins()).toBe(0);
});

test('a purchase that the purse cannot pay changes nothing', () => {
  const player = sitDown('classic', 7, { coins: 9 });
  const { parts } = player.draft;
  expect(player.move(BUY_BUSH)).toEqual({ ok: false, reason: 'tooDear' });
  expect(player.draft.parts).toBe(parts);
});

test('a stale tab’s move, undo and restart all leave a newer game alone', () => {
  const player = sitDown('classic', 7, { coins: 50 });
  player.move(BUY_BUSH);
  const stale = player.game();
  player.move(moveAt(0));
  const { parts } = player.draft;
  expect(makeMove(SLOTS.classic, stale, BUY_BUSH)(player.draft).reason).toBe('movedOn');
  expect(undoMove(SLOTS.classic, stale)(player.draft)).toBe('movedOn');
  beginGame(SLOTS.classic, { ruleset: 'meadow-1', seed: 8 }, stale)(player.draft);
  beginGame(SLOTS.classic, { ruleset: 'meadow-1', seed: 8 }, null)(player.draft);
  expect(player.draft.parts).toBe(parts);
});

test('the picture book gains what is placed and what is merged', () => {
  const player = sitDown();
  player.playUntil(({ board }) => board.includes('5'));
  expect(player.draft.get(MADE)).toEqual(expect.arrayContaining(['1', '2', '3', '4', '5']));
  expect(player.draft.get(MADE)).not.toContain('6');
});

test('the daily’s first try begins with a placement, and only it pays', () => {
  const player = sitDown('daily', 20270301);
  player.move(moveAt(0));
  player.restart();
  expect(player.draft.get(DAYS)).toEqual({});

  player.playUntil(({ score }) => score >= 300);
  const { score } = player.game();
  expect([player.undo(), player.move(BUY_BUSH).reason]).toEqual(['noUndo', 'noShop']);
  player.restart();
  player.playUntil((game) => game.score > score + 500);
  expect(player.draft.get(DAYS)).toEqual({ '2027-03-01': score });
  expect([player.coins(), player.draft.get(BESTS.daily)]).toEqual([coinsFor(score), score]);
});

test.each([
  ['an illegal log', 'classic', { log: '1111' }],
  ['a letter that is no move', 'classic', { log: '?' }],
  ['a ruleset with no name', 'classic', { ruleset: 7 }],
  ['a seed past 32 bits', 'classic', { seed: 2 ** 32 }],
  ['a daily seed that is no date', 'daily', { seed: 20270231 }],
])('a saved game with %s is set aside, and the purse is kept', (_, mode, damage) => {
  const sound = sitDown(mode, 20270301).draft.get(GAMES[mode]);
  const draft = new SaveDraft({ coins: 40, [GAMES[mode].key]: { ...sound, ...damage } });
  expect([draft.get(GAMES[mode]), draft.get(PURSE), draft.get(COPIES).length]).toEqual([null, 40, 1]);
});

test('a move replays no more after a log of 1,500 moves than after none', () => {
  const turnsRunByAMove = (log) => {
    const stored = { seed: 5, log, paid: 0, undoable: false, counts: true, toBeat: 0 };
    const player = sitDown('endless', 5, { 'merge.endless': stored });
    expect(player.game()).toEqual(replay(newGame('endless', 5), log));
    const move = FIELD.map(moveAt).find((move) => !refusalOf(player.game(), move));
    play.mockClear();
    expect(player.move(move).ok).toBe(true);
    player.game();
    return play.mock.calls.length;
  };
  const fresh = turnsRunByAMove('');
  expect(fresh).toBeGreaterThan(0);
  expect(turnsRunByAMove('0'.repeat(1500))).toBe(fresh);
});

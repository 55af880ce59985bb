import 'fake-indexeddb/auto';
import { DAYS } from '$lib/merge/controller/parts';
import { dailyStreak, firstTry, spoilsDaily } from '$lib/merge/controller/records';
import { savedTable } from '$lib/merge/controller/saved-table';
import { dailySeed, dayOfSeed, newGame } from '$lib/merge/rules';
import { gameUnderWay } from '$lib/merge/ui/pages/modes';
import { save } from '$lib/save/save.svelte';
import { beforeEach, expect, test, vi } from 'vitest';
import { legalMoves, PLATE_TAP } from '../games';

const daily = savedTable('daily');
const dayOnTable = () => dayOfSeed(daily.game.seed);
const spoils = (day) => spoilsDaily(newGame('daily', dailySeed(day)));
const passMidnight = () => vi.setSystemTime(new Date(2027, 2, 1, 0, 0, 1));
const anyPlacement = (game) => legalMoves(game).find(({ kind }) => kind === 'place') ?? PLATE_TAP;

function playUntil(table, done) {
  while (!done(table.game)) expect(table.move(table.game, anyPlacement(table.game)).ok).toBe(true);
}

beforeEach(() => {
  vi.setSystemTime(new Date(2027, 1, 28, 23, 59, 59));
  save.change((draft) => draft.replace({}));
  daily.open();
});

test('a daily game begun before midnight finishes as that day’s', () => {
  playUntil(daily, ({ turns }) => turns === 1);
  passMidnight();
  daily.open(true);
  playUntil(daily, ({ over }) => over);
  expect(save.read(DAYS)).toEqual({ '2027-02-28': daily.game.score });

  daily.open();
  expect([dayOnTable(), daily.kind, dailyStreak()]).toEqual(['2027-03-01', 'own', 1]);
  playUntil(daily, ({ turns }) => turns === 1);
  expect(dailyStreak()).toBe(2);
});

test('a board left untouched at midnight gives way to the new day’s, at the first tap', () => {
  passMidnight();
  expect(daily.move(daily.game, anyPlacement(daily.game))).toEqual({ ok: false, reason: 'newDay' });
  expect([dayOnTable(), save.read(DAYS)]).toEqual(['2027-03-01', {}]);
});

test('a later try outlasts midnight and a reload, but does not stand in the way of the new day’s board', () => {
  playUntil(daily, ({ turns }) => turns === 1);
  daily.restart();
  playUntil(daily, ({ turns }) => turns === 1);
  daily.open(true);
  passMidnight();
  daily.open();
  expect([dayOnTable(), daily.kind, daily.game.turns]).toEqual(['2027-02-28', 'laterTry', 1]);
  expect(gameUnderWay('daily')).toBeUndefined();
  daily.open(true);
  expect([dayOnTable(), daily.kind]).toEqual(['2027-03-01', 'own']);
});

test('a link to a daily board waits for that day’s first try, unless the day has gone', () => {
  expect(['2027-02-27', '2027-02-28', '2027-03-01'].map(spoils)).toEqual([false, true, true]);
  playUntil(daily, ({ turns }) => turns === 1);
  passMidnight();
  expect([firstTry('2027-02-28'), spoils('2027-02-28')]).toEqual(['underWay', true]);
  daily.restart();
  expect([firstTry('2027-02-28'), spoils('2027-02-28'), spoils('2027-03-01')]).toEqual(['over', false, true]);
});

test('a finished game stays through a reload, and gives way when a new one is asked for', () => {
  const classic = savedTable('classic');
  classic.open();
  playUntil(classic, ({ over }) => over);
  const { score } = classic.game;
  classic.open();
  expect(classic.game.score).toBe(score);
  classic.open(true);
  expect([classic.game.log, classic.toBeat]).toEqual(['', score]);
});

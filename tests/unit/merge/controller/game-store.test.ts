import 'fake-indexeddb/auto';
import { DAYS } from '$lib/merge/controller/parts';
import { dailyStreak, firstTry, keepLink, spoilsDaily, unlockedLink } from '$lib/merge/controller/daily';
import { GameStore } from '$lib/merge/controller/game-store.svelte';
import { dailySeed, dayOfSeed, newGame } from '$lib/merge/rules';
import { PURSE } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import { beforeEach, expect, test, vi } from 'vitest';
import { legalMoves, PLATE_TAP } from '../games';

const daily = new GameStore('daily');
const dayInPlay = () => dayOfSeed(daily.game.seed);
const spoils = (day) => spoilsDaily(newGame('daily', dailySeed(day)));
const passMidnight = () => vi.setSystemTime(new Date(2027, 2, 1, 0, 0, 1));
const anyPlacement = (game) => legalMoves(game).find(({ kind }) => kind === 'place') ?? PLATE_TAP;

function playUntil(store, done) {
  while (!done(store.game)) expect(store.play(anyPlacement(store.game))).toBe(true);
}

beforeEach(() => {
  vi.setSystemTime(new Date(2027, 1, 28, 23, 59, 59));
  save.change((draft) => void (draft.parts = {}));
  daily.open();
});

test('a daily game begun before midnight finishes as that day’s', () => {
  playUntil(daily, ({ turns }) => turns === 1);
  passMidnight();
  daily.open(true);
  playUntil(daily, ({ over }) => over);
  expect(save.read(DAYS)).toEqual({ '2027-02-28': daily.game.score });

  daily.open();
  expect([dayInPlay(), daily.kind, dailyStreak()]).toEqual(['2027-03-01', 'own', 1]);
  playUntil(daily, ({ turns }) => turns === 1);
  expect(dailyStreak()).toBe(2);
});

test('a board left untouched at midnight gives way to the new day’s, at the first tap', () => {
  passMidnight();
  expect([daily.play(anyPlacement(daily.game)), daily.latest]).toEqual([
    false,
    { kind: 'refused', reason: 'newDay' },
  ]);
  expect([dayInPlay(), save.read(DAYS)]).toEqual(['2027-03-01', {}]);
});

test('a later try outlasts midnight and a reload, but does not stand in the way of the new day’s board', () => {
  playUntil(daily, ({ turns }) => turns === 1);
  daily.restart();
  playUntil(daily, ({ turns }) => turns === 1);
  daily.open(true);
  passMidnight();
  daily.open();
  expect([dayInPlay(), daily.kind, daily.game.turns]).toEqual(['2027-02-28', 'laterTry', 1]);
  expect(daily.underWay).toBeUndefined();
  daily.open(true);
  expect([dayInPlay(), daily.kind]).toEqual(['2027-03-01', 'own']);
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
  const classic = new GameStore('classic');
  classic.open();
  playUntil(classic, ({ over }) => over);
  const { score } = classic.game;
  classic.open();
  expect(classic.game.score).toBe(score);
  classic.open(true);
  expect([classic.game.log, classic.toBeat]).toEqual(['', score]);
});

test('the last result outlasts new games until one of them is finished, and pays once', () => {
  const classic = new GameStore('classic');
  classic.open();
  expect(classic.lastResult).toBeUndefined();
  playUntil(classic, ({ over }) => over);
  const [first, coins] = [classic.lastResult, save.read(PURSE)];
  expect(first).toEqual({ game: classic.game, kind: 'own', toBeat: 0, paid: coins });

  classic.restart();
  classic.play(PLATE_TAP);
  classic.restart();
  expect([new GameStore('classic').lastResult, save.read(PURSE)]).toEqual([first, coins]);
  playUntil(classic, ({ over }) => over);
  expect(classic.lastResult).toMatchObject({ game: classic.game, toBeat: first.game.score });
});

test('a friend’s daily board is played to its end without touching the save', () => {
  const start = newGame('daily', 20270101);
  const guest = { start, friend: { ...start, score: 900 } };
  const { parts } = save;
  const store = new GameStore(guest);
  store.open();
  playUntil(store, ({ over }) => over);
  expect(new GameStore(guest).lastResult).toEqual({ game: store.game, kind: 'shared', toBeat: 900, paid: 0 });
  expect(save.parts).toBe(parts);
});

test('a kept link is offered once its day’s first try is over', () => {
  keepLink('2027-03-01', 'hzm1');
  passMidnight();
  daily.open(true);
  playUntil(daily, ({ turns }) => turns === 1);
  expect(unlockedLink()).toBeUndefined();
  playUntil(daily, ({ over }) => over);
  expect(unlockedLink()).toBe('hzm1');
});

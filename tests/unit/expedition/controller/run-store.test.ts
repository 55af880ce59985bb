import 'fake-indexeddb/auto';
import { beginRun, recordMove } from '$lib/expedition/controller/changes';
import { BOOK, dailyStreak, DAYS, firstTry, RECORDS, RULESET_IDS } from '$lib/expedition/controller/parts';
import { RUNS, runUnderWay, TRIALS } from '$lib/expedition/controller/parts';
import { RunStore } from '$lib/expedition/controller/run-store.svelte';
import { suggest } from '$lib/expedition/bot';
import { replayNow } from '$lib/expedition/link/replay';
import { coinsOf, dailyRun, findRules, firedCharmsOf, hexagramOf, play, RULES } from '$lib/expedition/rules';
import { applyAll } from '$lib/save/draft';
import { PURSE } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import { beforeEach, expect, test, vi } from 'vitest';
import { runAt, runWhere } from '../../../fixtures/expedition-runs';

vi.mock('$lib/expedition/link/replay', { spy: true });

/** The last fight of a run that wins, begun and not yet settled. */
const nearlyWon = runWhere(
  (run) => run.phase === 'fight' && run.day === RULES.days.length && run.fights.at(-1).won,
);
const SETTLE = { type: 'settle' };

function holding(run, mode = 'own') {
  save.change(beginRun(mode, run, { id: 1 }, save.read(RUNS[mode])));
  return new RunStore(mode);
}

function playUntil(store, done) {
  while (!done(store.run)) expect(store.play(suggest(store.run))).toBe(true);
}

/** The change that a tab would make with a move, kept to be run on another tab's record. */
const changeFor = (store, move) => recordMove('own', save.read(RUNS.own), play(store.run, move).run);

beforeEach(() => {
  vi.setSystemTime(new Date(2027, 1, 28, 23, 59, 59));
  save.change((draft) => void (draft.parts = {}));
  replayNow.mockClear();
});

test('the saved parts know the rulesets that there are', () => {
  expect(RULESET_IDS).toContain(RULES.id);
  expect(RULESET_IDS.filter((id) => !findRules(id))).toEqual([]);
});

test('a reload after any move, in each phase, finds the same run and fights nothing again', () => {
  const store = new RunStore('own');
  store.begin({ seed: 1 });
  const phases = new Set();
  while (store.run.day < 3) {
    store.play(suggest(store.run));
    save.change((draft) => void (draft.parts = JSON.parse(JSON.stringify(draft.parts))));
    const reloaded = new RunStore('own');
    reloaded.open();
    expect(reloaded.run).toEqual(store.run);
    phases.add(reloaded.run.phase);
  }
  expect([...phases]).toEqual(['build', 'fight', 'market']);
  expect(replayNow).not.toHaveBeenCalled();
  expect(runUnderWay('own')).toMatchObject({ day: 3, lanterns: store.run.lanterns });
});

test('a damaged snapshot is rebuilt from the moves, and damaged moves give way to a new run', () => {
  const run = runAt(3);
  holding(run);
  save.update(RUNS.own, (stored) => ({ ...stored, snapshot: stored.snapshot.slice(9) }));
  expect(new RunStore('own').run).toEqual(run);

  save.update(RUNS.own, (stored) => ({ ...stored, code: stored.code.slice(0, -5) }));
  const store = new RunStore('own');
  store.open();
  expect(store.run.moves).toEqual([]);
});

test('a refused move says why, and saves nothing', () => {
  const store = new RunStore('own');
  store.open();
  const { parts } = save;
  expect(store.play({ type: 'fight' })).toBe(false);
  expect(store.latest).toEqual({ kind: 'refused', reason: 'emptyCamp' });
  expect(save.parts).toBe(parts);
});

test('a second tab follows the first, and has no news of its own', () => {
  const [first, second] = [holding(runAt(2)), new RunStore('own')];
  second.play(suggest(second.run));
  first.play(suggest(first.run));
  expect(second.run).toEqual(first.run);
  expect([first.latest.kind, second.latest]).toEqual(['moved', undefined]);
});

test('once one tab has begun a fight, the other cannot change the camp or begin it again', () => {
  const store = holding(runWhere((run) => run.phase === 'build' && run.steps === 0));
  const [fight, undo] = [changeFor(store, { type: 'fight' }), changeFor(store, { type: 'undo' })];
  expect(applyAll(save.parts, [fight, undo, fight])).toEqual(applyAll(save.parts, [fight]));
});

test('two tabs that each open a first run end up with one', () => {
  const [one, other] = [1, 2].map((id) => beginRun('own', runAt(id), { id }, null));
  expect(applyAll({}, [one, other])).toEqual(applyAll({}, [one]));
});

test('a run pays, is recorded and opens the next trial once, however many tabs settle it', () => {
  const store = holding(nearlyWon);
  const otherTab = changeFor(store, SETTLE);
  expect(save.read(PURSE)).toBe(0);
  store.play(SETTLE);
  expect(save.change(otherTab)).toBe(false);
  const reloaded = new RunStore('own');
  reloaded.open();
  expect(reloaded.play(SETTLE)).toBe(false);
  reloaded.begin();

  expect(save.read(PURSE)).toBe(RULES.coinsForWin);
  expect(save.read(TRIALS)).toBe(2);
  expect(save.read(RECORDS)).toEqual({
    [nearlyWon.school]: { runs: 1, wins: 1, bestDay: RULES.days.length, bestTrial: 1 },
  });
  expect(reloaded.lastEnd).toMatchObject({ paid: RULES.coinsForWin, opened: 2, run: { over: 'won' } });
});

test('a fight that was begun counts even if its run is left for a new one', () => {
  const store = holding(nearlyWon);
  store.begin();
  expect([save.read(PURSE), store.run.day, store.lastEnd.run.over]).toEqual([RULES.coinsForWin, 1, 'won']);
});

test('the book holds each settled firing once, and the run knows which hexagrams were new', () => {
  const { seed, day } = runWhere((run) => run.phase === 'market' && firedCharmsOf(run).length > 1);
  const store = new RunStore('own');
  store.begin({ seed });
  playUntil(store, (run) => run.day > day || run.over);
  const fired = firedCharmsOf(store.run).map((charm) => [hexagramOf(charm).number, charm.firings]);
  expect(save.read(BOOK)).toEqual(Object.fromEntries(fired));
  expect(store.kept.firsts).toEqual(fired.map(([number]) => number));
});

test('a friend’s seed pays and opens nothing, and leaves the player’s own run alone', () => {
  const own = holding(runAt(2));
  const friend = holding(nearlyWon, 'friend');
  friend.play(SETTLE);
  expect([save.read(PURSE), save.read(TRIALS), save.read(RECORDS)]).toEqual([0, 1, {}]);
  friend.begin();
  expect([friend.run.seed, own.run.day]).toEqual([nearlyWon.seed, 2]);
});

test('a daily run begun before midnight ends as that date’s, and only its first try counts', () => {
  const store = new RunStore('daily');
  store.open();
  expect(firstTry()).toBe('unplayed');
  playUntil(store, ({ day }) => day === 2);
  expect(firstTry()).toBe('underWay');
  vi.setSystemTime(new Date(2027, 2, 1, 0, 0, 1));
  store.open();
  playUntil(store, ({ over }) => over);
  const result = { day: store.run.day, won: store.run.over === 'won' };
  expect([save.read(DAYS), save.read(PURSE)]).toEqual([{ '2027-02-28': result }, coinsOf(store.run)]);

  store.open();
  expect(store.run).toEqual(dailyRun('2027-03-01'));
  store.play(suggest(store.run));
  store.begin();
  playUntil(store, ({ day }) => day === 2);
  expect([store.kept.counts, firstTry(), dailyStreak()]).toEqual([false, 'over', 2]);
  expect(save.read(DAYS)['2027-03-01']).toEqual({ day: 1, won: false });
});

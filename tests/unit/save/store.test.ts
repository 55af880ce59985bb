import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { openDatabase } from '../../../src/lib/save/database';
import { SaveStore } from '../../../src/lib/save/store';
import { definePart, namesUnknownRuleset, PURSE } from '../../../src/lib/save/part';

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

function openTab(database = openDatabase()) {
  const tab = new SaveStore(database, { onState: (state) => (tab.state = state), onWritten() {} });
  return tab;
}

const earn = (coins) => (draft) => draft.update(PURSE, (purse) => purse + coins);
const spend = (coins) => (draft) => draft.update(PURSE, (purse) => (purse < coins ? purse : purse - coins));
const store = (record) => openDatabase().update(() => record);
const storeParts = (parts) => store({ format: 1, stamp: 'earlier', parts });
const stored = () => openDatabase().read();

test('a change made before the first read adds to the save, and unknown parts are kept', async () => {
  await storeParts({ coins: 40, 'other.game': [1] });
  const tab = openTab();
  tab.change(earn(2));
  await tab.sync();
  expect((await stored()).parts).toEqual({ coins: 42, 'other.game': [1] });
});

test('two tabs cannot spend the same coins', async () => {
  await storeParts({ coins: 100 });
  const tabs = [openTab(), openTab()];
  await Promise.all(tabs.map((tab) => tab.sync()));
  tabs.forEach((tab) => tab.change(spend(80)));
  await Promise.all(tabs.map((tab) => tab.sync()));
  expect([...tabs.map(({ state }) => state.parts.coins), (await stored()).parts.coins]).toEqual([20, 20, 20]);
});

test('however tabs, waits and failed writes interleave, each change counts exactly once', async () => {
  const steps = fc.array(fc.record({ who: fc.nat(2), wait: fc.boolean(), fail: fc.boolean() }), {
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      await storeParts({});
      let failing = false;
      const tabs = [0, 1, 2].map(() => {
        const { read, update } = openDatabase();
        const abortLate = (next) => (record) => (failing ? (next(record), null.aborted) : next(record));
        return openTab({ read, update: (next) => update(abortLate(next)) });
      });
      for (const { who, wait, fail } of steps) {
        failing = fail;
        tabs[who].change(earn(1));
        if (wait) await tabs[who].sync();
      }
      failing = false;
      for (const tab of tabs) await tab.sync();
      expect((await stored()).parts.coins).toBe(steps.length);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('a value that would not read back is refused, and its whole change with it', async () => {
  const tab = openTab();
  tab.change(earn(5));
  expect(() => tab.change((draft) => [earn(1), earn(0.5)].forEach((step) => step(draft)))).toThrow();
  await tab.sync();
  expect((await stored()).parts).toEqual({ coins: 5 });
});

test('any record at all is either opened or kept as a copy', async () => {
  const records = fc.oneof(fc.jsonValue(), fc.record({ format: fc.jsonValue(), parts: fc.jsonValue() }));
  await fc.assert(
    fc.asyncProperty(records, async (record) => {
      await store(record);
      const before = await stored();
      const tab = openTab();
      tab.change(earn(1));
      await tab.sync();
      const after = await stored();
      expect(tab.state.parts.coins).toBe(1);
      if (tab.state.trouble === 'newer') expect(after).toEqual(before);
      else expect(after.parts.copies.map(({ value }) => value)).toEqual([before]);
    }),
    { seed: 4, numRuns: 150 },
  );
});

const GAME = definePart('game', v.nullable(v.object({ ruleset: v.literal('first') })), null, {
  isNewer: namesUnknownRuleset((id) => id === 'first'),
});

test.each(['before', 'after'])(
  'a part with an unknown ruleset, met %s the first read, is left alone until the player chooses',
  async (when) => {
    const parts = { coins: 3, game: { ruleset: 'second', moves: 9 } };
    await storeParts(parts);
    const tab = openTab();
    if (when === 'after') await tab.sync();
    tab.change((draft) => draft.set(GAME, { ruleset: 'first' }));
    await tab.sync();
    expect(tab.state.trouble).toBe('newer');
    expect((await stored()).parts).toEqual(parts);

    await tab.replaceNewer();
    expect(tab.state.trouble).toBeNull();
    expect((await stored()).parts).toMatchObject({
      coins: 3,
      game: { ruleset: 'first' },
      copies: [{ cause: 'newer', part: 'game', value: parts.game }],
    });
  },
);

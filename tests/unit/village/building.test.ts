import 'fake-indexeddb/auto';
import { openDatabase } from '$lib/save/database';
import { applyAll } from '$lib/save/draft';
import { SaveStore } from '$lib/save/store';
import { buildingById, BUILDINGS } from '$lib/village/buildings';
import { payAndBuild } from '$lib/village/built';
import { buildingsBefore, nearest, onOffer, refusalOf, suggested } from '$lib/village/offers';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';

const [gate, cottage, hut, well] = ['bamboo-gate', 'cottage', 'reading-hut', 'well'].map(buildingById);
const ALL = BUILDINGS.map(({ id }) => id);

describe('the offers', () => {
  test('are three until the last two, in whatever order the village is built', () => {
    const picks = fc.array(fc.nat(2), { minLength: ALL.length, maxLength: ALL.length });
    const property = fc.property(picks, (picks) => {
      const built = [];
      for (const pick of picks) {
        const offers = onOffer(built);
        expect(offers).toHaveLength(Math.min(3, ALL.length - built.length));
        expect(nearest(built).price).toBe(Math.min(...offers.map(({ price }) => price)));
        built.push(offers[pick % offers.length].id);
      }
      expect([built.toSorted(), nearest(built)]).toEqual([ALL.toSorted(), undefined]);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('suggest what opens something, before a cheaper building that does not', () => {
    expect(suggested([gate.id])).toBe(hut);
    expect(suggested(BUILDINGS.filter(({ opens }) => opens).map(({ id }) => id))).toBe(cottage);
  });

  test('say how many buildings must come first', () => {
    expect(ALL.slice(0, 5).map((id) => buildingsBefore([], id))).toEqual([0, 0, 0, 1, 2]);
    expect(buildingsBefore([hut.id], well.id)).toBe(0);
  });

  test('refuse what stands, what is not on offer and what is too dear', () => {
    expect(refusalOf([gate.id], 999, gate)).toBe('built');
    expect(refusalOf([], 999, well)).toBe('notOffered');
    expect(refusalOf([], gate.price - 1, gate)).toBe('tooDear');
    expect(refusalOf([], gate.price, gate)).toBeNull();
  });
});

describe('paying and building', () => {
  beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));

  const stored = async () => (await openDatabase().read()).parts;
  const openTab = (database = openDatabase()) => new SaveStore(database, { onState() {}, onWritten() {} });
  const startWith = (parts) => openDatabase().update(() => ({ format: 1, stamp: 'earlier', parts }));

  /** Each building is asked for in a tab of its own, before any tab hears of another. */
  async function buildAtOnce(coins, buildings) {
    await startWith({ coins });
    const tabs = buildings.map(() => openTab());
    await Promise.all(tabs.map((tab) => tab.sync()));
    expect(tabs.map((tab, nth) => tab.change(payAndBuild(buildings[nth])))).toEqual([null, null]);
    await Promise.all(tabs.map((tab) => tab.sync()));
    return stored();
  }

  test('charge once when asked twice, and keep a later version’s building', () => {
    const parts = applyAll({ coins: 50, 'village.built': ['moon-gate'] }, [gate, gate].map(payAndBuild));
    expect(parts).toEqual({ coins: 50 - gate.price, 'village.built': ['moon-gate', gate.id] });
  });

  test('charge once when two tabs build the same', async () => {
    expect(await buildAtOnce(50, [gate, gate])).toEqual({
      coins: 50 - gate.price,
      'village.built': [gate.id],
    });
  });

  test('raise one building when two tabs spend the same coins', async () => {
    expect(await buildAtOnce(cottage.price, [gate, cottage])).toEqual({
      coins: cottage.price - gate.price,
      'village.built': [gate.id],
    });
  });

  test('are one write', async () => {
    await startWith({ coins: gate.price });
    const { read, update } = openDatabase();
    const written = [];
    const watch = (next) => (record) => (written.push(next(record)), written.at(-1));
    const tab = openTab({ read, update: (next) => update(watch(next)) });
    await tab.sync();
    written.length = 0;
    tab.change(payAndBuild(gate));
    await tab.sync();
    expect(written.map(({ parts }) => parts)).toEqual([{ coins: 0, 'village.built': [gate.id] }]);
  });
});

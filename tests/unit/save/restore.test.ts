import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyAll } from '../../../src/lib/save/draft';
import { checkPart } from '../../../src/lib/save/part';
import {
  erase,
  MAX_REPLACED_SAVES,
  pushedOutByRestore,
  REPLACED_SAVES,
  restore,
  switchBack,
} from '../../../src/lib/save/restore';
import { SETTINGS } from '../../../src/lib/save/settings';

const restoring =
  (coins, at = 0) =>
  (draft) =>
    restore(draft, { coins }, at, []);
const switching = (id) => (draft) => switchBack(draft, id, 0);
const replaced = (parts) => checkPart(parts, REPLACED_SAVES).value;
/** The save in use, and then those that are kept. */
const purses = (parts) => [parts.coins, ...replaced(parts).map((kept) => kept.parts.coins)];

test('a wrong restore and then the right one keep the player’s own progress, with its date', () => {
  const parts = applyAll({ coins: 1 }, [restoring(2, 1000), restoring(3, 2000)]);
  expect(purses(parts)).toEqual([3, 2, 1]);
  expect(replaced(parts).map(({ at }) => at)).toEqual([2000, 1000]);
});

test('switching back to the same save twice, as two tabs may, switches once', () => {
  const parts = applyAll({ coins: 1 }, [restoring(2)]);
  const [{ id }] = replaced(parts);
  expect(purses(applyAll(parts, [switching(id), switching(id)]))).toEqual([1, 2]);
});

test('one backup restored again and again pushes nothing out', () => {
  expect(purses(applyAll({ coins: 1 }, Array(20).fill(restoring(2))))).toEqual([2, 2, 1]);
});

test('a save with no progress is not kept', () => {
  expect(purses(applyAll({ settings: SETTINGS.fresh }, [restoring(2)]))).toEqual([2]);
});

test('unreadable data stays through a restore, and erasing leaves only the settings', () => {
  const copies = [{ cause: 'damaged', part: 'coins', value: 'x', seen: true }];
  const settings = { ...SETTINGS.fresh, language: 'zh-Hant', motion: 'reduced' };
  const parts = applyAll({ coins: 1, copies }, [(draft) => restore(draft, { settings }, 0, [])]);
  expect(parts.copies).toEqual(copies);
  expect(applyAll(parts, [erase])).toEqual({ settings });
});

test('no run of restores and switches loses a save, but the one that the preview names', () => {
  const steps = fc.array(fc.record({ back: fc.boolean(), pick: fc.nat(12) }), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(steps, (steps) => {
      let parts = { coins: 100 };
      for (const { back, pick } of steps) {
        const chosen = back && replaced(parts)[pick % MAX_REPLACED_SAVES];
        const warned = chosen ? undefined : pushedOutByRestore(parts)?.parts.coins;
        const before = purses(parts);
        parts = applyAll(parts, [chosen ? switching(chosen.id) : restoring(pick)]);
        expect(parts.coins).toBe(chosen ? chosen.parts.coins : pick);
        expect(purses(parts)).toEqual(expect.arrayContaining(before.filter((coins) => coins !== warned)));
        expect(replaced(parts).length).toBeLessThanOrEqual(MAX_REPLACED_SAVES);
      }
    }),
    { seed: 5 },
  );
});

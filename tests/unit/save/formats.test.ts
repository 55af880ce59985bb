import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BATTLE_PARTS } from '../../../src/lib/battle/controller/parts';
import { GAMES, MERGE_PARTS } from '../../../src/lib/merge/controller/parts';
import { PUZZLE_PARTS } from '../../../src/lib/merge/controller/puzzle-parts';
import { gameOf } from '../../../src/lib/merge/controller/stored-game';
import { readBackupText } from '../../../src/lib/save/backup';
import { checkPart, PURSE } from '../../../src/lib/save/part';
import { FORMAT, migrate, openRecord } from '../../../src/lib/save/record';
import { openReplaced, progressIn, REPLACED_SAVES } from '../../../src/lib/save/restore';
import { SETTINGS } from '../../../src/lib/save/settings';

const KNOWN = [PURSE, SETTINGS, REPLACED_SAVES, ...MERGE_PARTS, ...PUZZLE_PARTS, ...BATTLE_PARTS];
const fixture = (format, kind) => readFileSync(`tests/fixtures/saves/format-${format}.${kind}.json`, 'utf8');
const opened = (format) => openRecord(JSON.parse(fixture(format, 'record')), {});

function expectWhole(parts) {
  for (const [key, value] of Object.entries(parts)) {
    const part = KNOWN.find((part) => part.key === key);
    const { newer, ...checked } = checkPart(parts, part);
    expect(newer, key).toBeUndefined();
    expect(checked, key).toMatchObject({ value, damaged: false });
  }
}

describe.each(Array.from({ length: FORMAT }, (_, i) => i + 1))('format %i', (format) => {
  test('opens whole', () => {
    const { parts, condition } = opened(format);
    expect(condition).toBe('sound');
    expectWhole(parts);
  });

  test('restores from its backup', () => {
    expect(readBackupText(fixture(format, 'backup')).backup.parts).toEqual(progressIn(opened(format).parts));
  });
});

describe('the save that a restore replaced in format 1', () => {
  const { record } = JSON.parse(fixture(1, 'profile'));

  test('joins the replaced saves, whole', () => {
    const { beforeRestore, ...inUse } = record.parts;
    const { parts } = openRecord(record, {});
    expect(progressIn(parts)).toEqual(inUse);
    expectWhole(parts);
    const replaced = checkPart(parts, REPLACED_SAVES).value.map(openReplaced);
    expect(replaced).toEqual([beforeRestore]);
    expectWhole(replaced[0]);
  });

  test('leaves those that an older tab carried over', () => {
    const { parts } = openRecord(record, {});
    const again = migrate({ ...parts, beforeRestore: { coins: 1 } }, 1);
    expect(checkPart(again, REPLACED_SAVES).value.map(({ id }) => id)).toEqual([2, 1]);
  });

  test('counts as damaged if it is, and costs nothing else', () => {
    const parts = migrate({ coins: 4, beforeRestore: 'junk' }, 1);
    expect([checkPart(parts, REPLACED_SAVES).damaged, parts.coins]).toEqual([true, 4]);
  });
});

test('the games saved in format 1 replay to the scores that they had', () => {
  const { parts } = opened(1);
  for (const mode of ['classic', 'endless', 'daily', 'cats']) {
    expect(gameOf(mode, checkPart(parts, GAMES[mode]).value).score, mode).toBe(parts[`merge.${mode}.best`]);
  }
});

test.each(['merge.classic', 'merge.daily', 'battle.fight', 'battle.free'])(
  '%s is newer, and not damaged, if it names an unknown ruleset',
  (key) => {
    const parts = { [key]: { ...opened(1).parts[key], ruleset: 'unheard-of-9' } };
    expect(
      checkPart(
        parts,
        KNOWN.find((part) => part.key === key),
      ),
    ).toMatchObject({ newer: true, damaged: false });
  },
);

test('a migration runs each later step once, in order', () => {
  const steps = ['2', '3', '4'].map((to) => (parts) => ({ path: parts.path + to }));
  expect([1, 3, 4].map((format) => migrate({ path: `${format}` }, format, steps).path)).toEqual([
    '1234',
    '34',
    '4',
  ]);
});

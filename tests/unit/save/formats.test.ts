import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BATTLE_PARTS } from '../../../src/lib/battle/controller/parts';
import { GAMES, MERGE_PARTS } from '../../../src/lib/merge/controller/parts';
import { gameOf } from '../../../src/lib/merge/controller/stored-game';
import { readBackupText } from '../../../src/lib/save/backup';
import { FORMAT, migrate } from '../../../src/lib/save/migrations';
import { checkPart } from '../../../src/lib/save/part';
import { PURSE } from '../../../src/lib/save/purse';
import { openRecord } from '../../../src/lib/save/record';
import { SETTINGS } from '../../../src/lib/save/settings';

const KNOWN = [PURSE, SETTINGS, ...MERGE_PARTS, ...BATTLE_PARTS];
const fixture = (format, kind) => readFileSync(`tests/fixtures/saves/format-${format}.${kind}.json`, 'utf8');
const opened = (format) => openRecord(JSON.parse(fixture(format, 'record')), {});

describe.each(Array.from({ length: FORMAT }, (_, i) => i + 1))('format %i', (format) => {
  test('opens whole', () => {
    const { parts, condition } = opened(format);
    expect(condition).toBe('sound');
    for (const [key, value] of Object.entries(parts)) {
      expect(
        checkPart(
          parts,
          KNOWN.find((part) => part.key === key),
        ),
        key,
      ).toMatchObject({ value, damaged: false });
    }
  });

  test('restores from its backup', () => {
    expect(readBackupText(fixture(format, 'backup')).backup.parts).toEqual(opened(format).parts);
  });
});

test('the games saved in format 1 replay to the scores that they had', () => {
  const { parts } = opened(1);
  for (const [mode, part] of Object.entries(GAMES)) {
    expect(gameOf(mode, checkPart(parts, part).value).score, mode).toBe(parts[`merge.${mode}.best`]);
  }
});

test('a migration runs each later step once, in order', () => {
  const steps = ['2', '3', '4'].map((to) => (parts) => ({ path: parts.path + to }));
  expect([1, 3, 4].map((format) => migrate({ path: `${format}` }, format, steps).path)).toEqual([
    '1234',
    '34',
    '4',
  ]);
});

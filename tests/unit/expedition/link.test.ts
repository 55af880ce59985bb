import { describe, expect, test } from 'vitest';
import { BitWriter } from '../../../src/lib/core/bits';
import { hashText } from '../../../src/lib/core/hash';
import { MAX_PASTED_CHARACTERS, writeCode } from '../../../src/lib/core/share-code';
import { suggest } from '../../../src/lib/expedition/bot';
import {
  MAX_MOVES,
  readRunCode,
  replayNow,
  restoreRun,
  saveRun,
  writeRunCode,
} from '../../../src/lib/expedition/link';
import { newRun, RULES } from '../../../src/lib/expedition/rules';
import { playOn } from '../../fixtures/expedition-players';

const run = playOn(newRun(11, { school: 'kiln', trial: 2 }), suggest, ({ day }) => day === 4);
const code = writeRunCode(run);
const reasonOf = (text) => readRunCode(text).reason;

/** A code laid out by hand, as docs/formats.md has it. `moves` are pairs of a value and its width. */
function codeOf({
  kind = 'e',
  version = 1,
  ruleset = 'expedition-1',
  school = 0,
  trial = 1,
  length = 0,
  moves = [],
}) {
  const bits = new BitWriter()
    .writeName(ruleset)
    .write(5, 32)
    .write(school, 4)
    .write(trial, 4)
    .write(length, 14);
  for (let at = 0; at < moves.length; at += 2) bits.write(moves[at], moves[at + 1]);
  return writeCode({ kind, version }, bits);
}

describe('a link', () => {
  test('is laid out as documented', () => {
    const moves = [
      [1, 4, 3, 5, 23, 5],
      [9, 4, 2, 3, 1, 2, 8, 4],
      [9, 4, 3, 3, 2, 2, 4, 3],
      [11, 4],
    ].flat();
    expect(readRunCode(codeOf({ school: 1, trial: 5, length: 4, moves })).value).toEqual({
      ruleset: 'expedition-1',
      seed: 5,
      school: 'forge',
      trial: 5,
      moves: [
        { type: 'move', from: 3, to: 23 },
        { type: 'buy', stall: 2, socket: 8 },
        { type: 'buy', stall: 3, element: 'water' },
        { type: 'leave' },
      ],
    });
  });

  test('is found in a chat message, in capitals and across lines', () => {
    const text = `Look! https://example.com/expedition/shared/#${code.toUpperCase().replace(/.{40}/g, '$&\n')} 好`;
    expect(readRunCode(text).value).toMatchObject({ seed: 11, school: 'kiln', trial: 2, moves: run.moves });
  });

  test('that is cut anywhere says so', () => {
    for (let length = 3; length < code.length; length++) expect(reasonOf(code.slice(0, length))).toBe('cut');
  });

  test('that is altered anywhere says so', () => {
    for (let at = 3; at < code.length; at++)
      expect(reasonOf(code.slice(0, at) + (code[at] === '0' ? '1' : '0') + code.slice(at + 1))).toBe(
        'altered',
      );
  });

  test.each([
    ['missing', 'no code', 'hello'],
    ['tooLong', 'too much text', code.padEnd(MAX_PASTED_CHARACTERS + 1, 'x')],
    ['tooLong', 'too many moves', codeOf({ length: MAX_MOVES + 1 })],
    ['newer', 'a later version', codeOf({ version: 2 })],
    ['newer', 'an unknown ruleset', codeOf({ ruleset: 'expedition-99' })],
    ['otherGame', 'a battle', codeOf({ kind: 'b' })],
    ['invalid', 'version 0', codeOf({ version: 0 })],
    ['invalid', 'no such school', codeOf({ school: 5 })],
    ['invalid', 'no such trial', codeOf({ trial: 0 })],
    ['invalid', 'no such move', codeOf({ length: 1, moves: [12, 4] })],
    ['invalid', 'no such element', codeOf({ length: 1, moves: [9, 4, 0, 3, 2, 2, 5, 3] })],
    ['invalid', 'fewer moves than it counts', codeOf({ length: 9 })],
  ])('is %s with %s', (reason, _, text) => {
    expect(readRunCode(text)).toEqual({ ok: false, reason });
  });

  test('with an illegal move is refused by the replay', () => {
    const record = readRunCode(writeRunCode({ ...run, moves: [...run.moves, { type: 'leave' }] })).value;
    expect(replayNow(record)).toEqual({ ok: false, reason: 'invalid' });
  });

  test('holds a run that used every undo of eighteen days', () => {
    const dithering = new Array(RULES.changesPerDay).fill([
      { type: 'move', from: 0, to: 1 },
      { type: 'undo' },
    ]);
    const moves = new Array(18).fill([...dithering.flat(), ...run.moves.slice(0, 30)]).flat();
    expect(readRunCode(writeRunCode({ ...run, moves })).value.moves).toHaveLength(moves.length);
  });
});

describe('a saved run', () => {
  const saved = saveRun(run);
  const sealed = (snapshot) => ({ ...saved, snapshot, check: hashText(saved.code + snapshot) });
  const changed = (fields) => JSON.stringify({ ...JSON.parse(saved.snapshot), ...fields });

  test('resumes from its snapshot, and fights nothing again', () => {
    const fights = run.fights.map((fight) => ({ ...fight, ticks: 1 }));
    expect(restoreRun(sealed(changed({ fights }))).fights).toEqual(fights);
  });

  test.each([
    ['fails its check', { ...saved, snapshot: changed({ bagua: 999 }) }],
    ['is not JSON', sealed('{')],
    ['has an unknown piece', sealed(changed({ hand: 'dragon' }))],
    ['has no such day', sealed(changed({ day: 13 }))],
    ['has too small a camp', sealed(changed({ camp: [] }))],
    ['has lost its guardian', sealed(changed({ guardians: [] }))],
  ])('is rebuilt from its moves if the snapshot %s', (_, damaged) => {
    expect(restoreRun(damaged)).toEqual(run);
  });

  test('is lost only if its moves are damaged', () => {
    expect(restoreRun({ ...saved, code: saved.code.slice(0, -1) })).toBeNull();
  });
});

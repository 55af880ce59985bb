import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { MAX_BACKUP_BYTES, readBackupFile, readBackupText, writeBackup } from '../../../src/lib/save/backup';
import { definePart, namesUnknownRuleset } from '../../../src/lib/save/part';
import { FORMAT } from '../../../src/lib/save/record';

const TEXT = readFileSync('tests/fixtures/saves/format-1.backup.json', 'utf8');
const { made, parts } = JSON.parse(TEXT);
const WHOLE = { ok: true, backup: { made, parts } };
const indented = JSON.stringify(JSON.parse(TEXT), null, '\t');
const wrapped = (start) => TEXT.replace(/.{1,37}/g, `${start}$&\n`);
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const inRtf = (text, open = '"', close = '"') =>
  `{\\rtf1\\ansi{\\fonttbl\\f0\\fswiss Helvetica;}\n\\pard\\f0\\fs24 ${text
    .replace(/[\\{}]/g, '\\$&')
    .replace(/"(.*?)"/g, `${open}$1${close}`)
    .replaceAll(',', ',}{\\lang1033 ')
    .replace(/^/, '{')}}\\par}`;
const inCell = (text) => `"${text.replaceAll('"', '""')}"\r\n`;

describe('a backup restores the same', () => {
  test.each(
    Object.entries({
      'as written': TEXT,
      're-indented, with CRLF': indented.replaceAll('\n', '\r\n'),
      'with its keys in another order': JSON.stringify(JSON.parse(TEXT), reversed),
      'with a comma after each last item': indented.replace(/(?<![,[{])\n(?=\t*[}\]])/g, ',\n'),
      'wrapped in mid-word': wrapped(''),
      'quoted in a mail': wrapped('> '),
      'with curly quotes': TEXT.replace(/"(.*?)"/g, '“$1”'),
      'with full-width punctuation': TEXT.replaceAll(':', '：').replaceAll(',', '，'),
      'with dashes for hyphens': TEXT.replaceAll('-', '–'),
      'with invisible characters': TEXT.replace(/.{50}/g, '$&\u200b\u00ad'),
      'in a code block, in chat text': `Here {at last} it's: \`\`\`json\n${TEXT}\n\`\`\` :-} 别弄丢`,
      'pasted twice': TEXT + TEXT,
      'saved as RTF': inRtf(TEXT),
      'saved as RTF, with curled quotes': inRtf(TEXT, "\\'93", '\\rdblquote '),
      'saved as RTF, with Unicode quotes': inRtf(TEXT, "\\u8220\\'a1", '\\u8221?'),
      'saved as HTML': `<html><style>p { margin: 0 }</style><p class="a">${TEXT.replace(/"(.*?)"/g, '&quot;<span\nlang=EN>$1</span>&#8221;').replaceAll(',', ',&nbsp;<br/>')}</p></html>`,
      'through a spreadsheet’s cell': inCell(TEXT),
      'percent-encoded': encodeURIComponent(TEXT),
      'percent-encoded twice': encodeURIComponent(encodeURIComponent(TEXT)),
      'sent by a form, indented and with curly quotes': `${new URLSearchParams({ text: indented.replace(/"(.*?)"/g, '“$1”') })}`,
    }),
  )('%s', (_, text) => expect(readBackupText(text)).toEqual(WHOLE));

  test.each(
    Object.entries({
      'UTF-8 and a byte-order mark': Buffer.from(`\uFEFF${indented}`),
      'UTF-16': Buffer.from(`\uFEFF${indented}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\uFEFF${indented}`, 'utf16le').swap16(),
      'curly quotes in Windows-1252': Buffer.from(TEXT.replace(/"(.*?)"/g, '\x93$1\x94'), 'latin1'),
      'curly quotes in GB18030': Buffer.from(TEXT.replace(/"(.*?)"/g, '\xa1\xb0$1\xa1\xb1'), 'latin1'),
    }),
  )('from a file with %s', async (_, bytes) =>
    expect(await readBackupFile(new Blob([bytes]))).toEqual(WHOLE),
  );

  test('through a spreadsheet’s cell, with an empty string in it', () => {
    const backup = { made, parts: { log: '', list: ['', ':'] } };
    expect(readBackupText(inCell(writeBackup(backup)))).toEqual({ ok: true, backup });
  });

  test('whatever its strings hold', () => {
    const values = fc.dictionary(fc.stringMatching(/^[a-z.]+$/), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(values, (parts) => {
        expect(readBackupText(writeBackup({ made, parts }))).toEqual({ ok: true, backup: { made, parts } });
      }),
      { seed: 1 },
    );
  });
});

describe('a backup is refused', () => {
  test.each([
    ['empty', ' \n'],
    ['foreign', '{"name":"package","version":1}'],
    ['cut', TEXT.slice(30)],
    ['altered', TEXT.replace('"coins":', '"coins":1')],
    ['newer', TEXT.replace('"format":1', `"format":${FORMAT + 1}`)],
    ['altered', TEXT.replaceAll('"', '')],
    ['document', inRtf(TEXT.slice(0, 200))],
    ['document', 'PK\x03\x04\x14\0[Content_Types].xml'],
    ['document', '%PDF-1.7'],
    [
      'spreadsheet',
      TEXT.split(',')
        .map((cell) => inCell(cell.replace(/^"(.*?)"/, '$1')).trim())
        .join(),
    ],
    ['tooLarge', TEXT.padEnd(MAX_BACKUP_BYTES + 1)],
  ])('as %s', (reason, text) => expect(readBackupText(text)).toEqual({ ok: false, reason }));

  test('as newer, if a game in it names an unknown ruleset', () => {
    const game = definePart('game', v.unknown(), null, {
      isNewer: namesUnknownRuleset((id) => id === 'first'),
    });
    const read = (ruleset) => readBackupText(writeBackup({ made, parts: { game: { ruleset } } }), [game]);
    expect(read('second')).toEqual({ ok: false, reason: 'newer' });
    expect(read('first').ok).toBe(true);
  });

  test('as cut, wherever its end is lost', () => {
    for (let end = 1; end < TEXT.length; end += 7)
      expect(readBackupText(TEXT.slice(0, end)).reason).toBe('cut');
  });

  test('as too large, without reading the file', async () => {
    expect(await readBackupFile({ size: MAX_BACKUP_BYTES + 1 })).toEqual({ ok: false, reason: 'tooLarge' });
  });
});

test('a run of combining marks is never normalised whole, which takes time by its square', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const marks = `a${'\u0315'.repeat(80_000)}${'\u0316'.repeat(80_000)}`;
  const result = readBackupText(marks + TEXT);
  const lengths = new Set(normalize.mock.contexts.map((text) => text.length));
  normalize.mockRestore();
  expect(result).toEqual(WHOLE);
  expect(lengths).toEqual(new Set([1]));
});

test('fuzzing gives the backup as it was written, or a named refusal', () => {
  const noise = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.constantFrom('{', '}', '"', '\\', '0'));
  const edits = fc.array(fc.tuple(fc.nat(TEXT.length), fc.nat(40), noise), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(edits, (edits) => {
      const result = readBackupText(
        edits.reduce((text, [at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost), TEXT),
      );
      if (result.ok) expect(result).toEqual(WHOLE);
      else expect(['foreign', 'cut', 'altered', 'newer']).toContain(result.reason);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test('a backup that a JSON editor has saved again opens, spaces and all', () => {
  const backup = { made: '2027-03-01', parts: { from: 'level 3', log: 'a\u0100_' } };
  const saved = JSON.stringify(JSON.parse(writeBackup(backup)), null, 2);
  expect(readBackupText(saved)).toEqual({ ok: true, backup });
});

import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_BACKUP_BYTES, readBackupFile, readBackupText, writeBackup } from '../../../src/lib/save/backup';
import { FORMAT } from '../../../src/lib/save/migrations';

const TEXT = readFileSync('tests/fixtures/saves/format-1.backup.json', 'utf8');
const { made, parts } = JSON.parse(TEXT);
const WHOLE = { ok: true, backup: { made, parts } };
const indented = JSON.stringify(JSON.parse(TEXT), null, '\t');
const wrapped = (start) => TEXT.replace(/.{1,37}/g, `${start}$&\n`);
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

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
    }),
  )('%s', (_, text) => expect(readBackupText(text)).toEqual(WHOLE));

  test.each(
    Object.entries({
      'UTF-8 and a byte-order mark': Buffer.from(`\uFEFF${indented}`),
      'UTF-16': Buffer.from(`\uFEFF${indented}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\uFEFF${indented}`, 'utf16le').swap16(),
    }),
  )('from a file with %s', async (_, bytes) =>
    expect(await readBackupFile(new Blob([bytes]))).toEqual(WHOLE),
  );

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
    ['tooLarge', TEXT.padEnd(MAX_BACKUP_BYTES + 1)],
  ])('as %s', (reason, text) => expect(readBackupText(text)).toEqual({ ok: false, reason }));

  test('as cut, wherever its end is lost', () => {
    for (let end = 1; end < TEXT.length; end += 7)
      expect(readBackupText(TEXT.slice(0, end)).reason).toBe('cut');
  });

  test('as too large, without reading the file', async () => {
    expect(await readBackupFile({ size: MAX_BACKUP_BYTES + 1 })).toEqual({ ok: false, reason: 'tooLarge' });
  });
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

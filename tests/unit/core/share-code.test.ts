import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { BitWriter } from '$lib/core/bits';
import { hashText } from '$lib/core/hash';
import { MAX_PASTED_CHARACTERS, readCode, refuseCode, writeCode } from '$lib/core/share-code';

vi.mock('$lib/core/hash', { spy: true });

const FORMAT = { kind: 'm', version: 1 };
const NUMBERS = [0, 1, 4_294_967_295, 20_261_225];

function codeOf(numbers, format = FORMAT) {
  const bits = new BitWriter().write(numbers.length, 8);
  for (const number of numbers) bits.write(number, 32);
  return writeCode(format, bits);
}
const read = (text) =>
  readCode(text, FORMAT, (bits) => Array.from({ length: bits.read(8) }, () => bits.read(32)));
const CODE = codeOf(NUMBERS);

test('any numbers survive a code', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 2 ** 32 - 1 })), (numbers) => {
      expect(read(codeOf(numbers))).toEqual({ ok: true, value: numbers });
    }),
    { seed: 1 },
  );
});

test.each([
  ['an address', `https://example.org/hzm/merge/shared/#${CODE}`],
  ['chat text', `看这个 “${CODE}” can you beat it?`],
  ['line breaks and quoting', CODE.replace(/.{8}/g, '$&\r\n> ')],
  ['escaped spaces', CODE.replace(/.{8}/g, '$&%20')],
  ['capitals', CODE.toUpperCase()],
  ['a byte-order mark and zero-width spaces', `\ufeff${[...CODE].join('\u200b')}`],
  ['full-width letters', CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
  ['a cut copy before it', `${CODE.slice(0, 20)}… ${CODE}`],
  ['a hundred cut copies before it', CODE.slice(0, 20).repeat(100) + CODE],
])('a code is read through %s', (_, pasted) => {
  expect(read(pasted)).toEqual({ ok: true, value: NUMBERS });
});

test('a code cut anywhere is called cut', () => {
  for (let end = 3; end < CODE.length; end++) expect(read(CODE.slice(0, end)).reason).toBe('cut');
});

test('a code changed anywhere is called altered', () => {
  for (let at = 3; at < CODE.length; at++) {
    const changed = CODE.slice(0, at) + (CODE[at] === '7' ? '8' : '7') + CODE.slice(at + 1);
    expect(read(changed).reason).toBe('altered');
  }
});

test.each([
  ['missing', 'hello there'],
  ['newer', codeOf(NUMBERS, { kind: 'm', version: 2 })],
  ['newer', codeOf(NUMBERS, { kind: 'q', version: 1 })],
  ['otherGame', codeOf(NUMBERS, { kind: 'b', version: 1 })],
  ['tooLong', CODE.padEnd(MAX_PASTED_CHARACTERS + 1)],
  ['invalid', writeCode(FORMAT, new BitWriter().write(9, 8))],
  ['invalid', writeCode(FORMAT, new BitWriter().write(0, 32))],
])('refused as %s', (reason, pasted) => {
  expect(read(pasted)).toEqual({ ok: false, reason });
});

test('a name survives a code, and a reader may refuse it for a reason of its own', () => {
  const code = writeCode(FORMAT, new BitWriter().writeName('elements-12'));
  expect(readCode(code, FORMAT, (bits) => bits.readName()).value).toBe('elements-12');
  expect(readCode(code, FORMAT, () => refuseCode('newer'))).toEqual({ ok: false, reason: 'newer' });
});

test('a text full of the heads of long codes is hashed only a few times over', () => {
  const head = codeOf(Array(255).fill(7)).slice(0, 9);
  const pasted = head.repeat(MAX_PASTED_CHARACTERS / head.length);
  hashText.mockClear();
  expect(read(pasted).reason).toBe('altered');
  expect(hashText.mock.calls.join('').length).toBeLessThan(10 * pasted.length);
});

test('a long run of accents is never normalised whole', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  expect(read('\u0301\u0316'.repeat(2000) + CODE).value).toEqual(NUMBERS);
  expect(Math.max(...normalize.mock.contexts.map((text) => text.length))).toBe(1);
  normalize.mockRestore();
});

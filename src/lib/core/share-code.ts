import { BitReader, BitWriter } from './bits';
import { hashText } from './hash';

/** The letter after `hz`: `m` is a merge game, `b` a battle and `e` an expedition. Any other is newer. */
const CODE_KINDS = ['m', 'b', 'e'] as const;

/**
 * A code is `hz`, its kind, a version, the body's length, a check of those, the body and a check of it all.
 * The length lets a code be found inside chat text, and tells a cut code from an altered one.
 */
export interface CodeFormat {
  kind: (typeof CODE_KINDS)[number];
  version: number;
}

/** `invalid` is a code that arrived whole but holds something outside the rules. */
export type CodeRefusal = 'missing' | 'cut' | 'altered' | 'newer' | 'tooLong' | 'otherGame' | 'invalid';
export type Decoded<T> = { ok: true; value: T } | { ok: false; reason: CodeRefusal };

/** The most text that is searched for a code. */
export const MAX_PASTED_CHARACTERS = 20_000;

const HEAD_LENGTH = 9;
const CHECK_LENGTH = 5;
/** How many codes that run over the next one's head are checked. Without a bound the work grows as a square. */
const MAX_OVERLAPS = 8;

class RefusedCode extends Error {
  constructor(readonly reason: CodeRefusal) {
    super(reason);
  }
}

/** Ends the `parse` of `readCode` with a reason of its own, such as `newer` for an unknown ruleset. */
export function refuseCode(reason: CodeRefusal): never {
  throw new RefusedCode(reason);
}

const check = (text: string, characters: number): string =>
  new BitWriter().write(hashText(text) >>> (32 - 5 * characters), 5 * characters).toString();

export function writeCode({ kind, version }: CodeFormat, bits: BitWriter): string {
  const body = bits.toString();
  const fields = `hz${kind}${new BitWriter().write(version, 5).write(body.length, 15)}`;
  const code = fields + check(fields, 2) + body;
  return code + check(code, CHECK_LENGTH);
}

/**
 * Finds a code in pasted text, and has `parse` read its body.
 * `parse` returns null for a body that breaks the rules; reading past the end counts as that too.
 */
export function readCode<T>(
  pasted: string,
  format: CodeFormat,
  parse: (bits: BitReader, version: number) => T | null,
): Decoded<T> {
  if (pasted.length > MAX_PASTED_CHARACTERS) return { ok: false, reason: 'tooLong' };
  const found = findBody(lettersAndDigits(pasted), format);
  if (!found.ok) return found;
  try {
    const bits = new BitReader(found.value.body);
    const value = parse(bits, found.value.version);
    if (value !== null && bits.finished) return { ok: true, value };
  } catch (error) {
    if (error instanceof RefusedCode) return { ok: false, reason: error.reason };
    if (!(error instanceof RangeError)) throw error;
  }
  return { ok: false, reason: 'invalid' };
}

/**
 * Drops what carrying a code adds: spaces, line breaks and quotes, as they are or as an address escapes them.
 * Characters are normalised one by one, as a long run of accents takes quadratic time to put in order.
 */
function lettersAndDigits(text: string): string {
  return text
    .replace(/\P{ASCII}/gu, (character) => character.normalize('NFKC'))
    .toLowerCase()
    .replace(/%[0-9a-f]{2}|[^0-9a-z]/g, '');
}

/** A head that passes its check. `start` and `end` are where it and its body lie in the text. */
interface Head {
  kind: string;
  version: number;
  start: number;
  end: number;
}

const isKnown = (kind: string): boolean => CODE_KINDS.some((known) => known === kind);

function headAt(text: string, start: number): Head | null {
  const fields = text.slice(start, start + HEAD_LENGTH - 2);
  if (!/^hz[a-z][^ilou]{4}$/.test(fields) || !text.startsWith(fields + check(fields, 2), start)) return null;
  const bits = new BitReader(fields.slice(3));
  return { kind: fields[2], version: bits.read(5), start, end: start + HEAD_LENGTH + bits.read(15) };
}

/** Chat text can look like the start of a code, so each start is tried, and a sound head outranks a guess. */
function findBody(text: string, format: CodeFormat): Decoded<{ body: string; version: number }> {
  const starts = Array.from(text.matchAll(/hz/g), ({ index }) => index);
  const heads = starts.flatMap((start) => headAt(text, start) ?? []);
  let refusal: CodeRefusal | undefined;
  let overlaps = 0;
  for (const [i, head] of heads.entries()) {
    const { start, end, version } = head;
    if (end > heads[i + 1]?.start && ++overlaps > MAX_OVERLAPS) continue;
    const reason = refusalOf(text, head, format);
    if (!reason) return { ok: true, value: { body: text.slice(start + HEAD_LENGTH, end), version } };
    refusal ??= reason;
  }
  const guess = starts.filter((start) => isKnown(text[start + 2])).at(-1);
  if (guess === undefined) return { ok: false, reason: refusal ?? 'missing' };
  return { ok: false, reason: refusal ?? (text.length - guess < HEAD_LENGTH ? 'cut' : 'altered') };
}

function refusalOf(
  text: string,
  { kind, version, start, end }: Head,
  format: CodeFormat,
): CodeRefusal | null {
  if (kind !== format.kind) return isKnown(kind) ? 'otherGame' : 'newer';
  if (version > format.version) return 'newer';
  if (text.length < end + CHECK_LENGTH) return 'cut';
  return text.startsWith(check(text.slice(start, end), CHECK_LENGTH), end) ? null : 'altered';
}

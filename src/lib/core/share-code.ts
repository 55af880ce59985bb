import { BitReader, BitWriter } from './bits';
import { hashText } from './hash';

/**
 * A code is `hz`, its kind, a version, the body's length, a check of those, the body and a check of it all.
 * The length lets a code be found inside chat text, and tells a cut code from an altered one.
 */
export interface CodeFormat {
  /** The letter after `hz`: `m` holds a merge game and `b` a battle. */
  kind: 'm' | 'b';
  version: number;
}

/** `invalid` is a code that arrived whole but holds something outside the rules. */
export type CodeRefusal = 'missing' | 'cut' | 'altered' | 'newer' | 'tooLong' | 'otherGame' | 'invalid';
export type Decoded<T> = { ok: true; value: T } | { ok: false; reason: CodeRefusal };

/** The most text that is searched for a code. */
export const MAX_PASTED_CHARACTERS = 20_000;

const HEAD_LENGTH = 9;
const CHECK_LENGTH = 5;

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
    if (!(error instanceof RangeError)) throw error;
  }
  return { ok: false, reason: 'invalid' };
}

/** Drops what carrying a code adds: spaces, line breaks and quotes, as they are or as an address escapes them. */
function lettersAndDigits(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/%[0-9a-f]{2}|[^0-9a-z]/g, '');
}

type Found = Decoded<{ body: string; version: number }>;

/** Chat text can look like the start of a code, so each start is tried, and a sound head outranks a guess. */
function findBody(text: string, format: CodeFormat): Found {
  let refusal: Found | undefined;
  let guess: CodeRefusal = 'missing';
  for (const { index } of text.matchAll(/hz[mb]/g)) {
    const rest = text.slice(index);
    const fields = rest.slice(0, HEAD_LENGTH - 2);
    if (!rest.startsWith(fields + check(fields, 2)) || !/^hz.[^ilou]{4}$/.test(fields)) {
      guess = rest.length < HEAD_LENGTH ? 'cut' : 'altered';
      continue;
    }
    const found = readAfterHead(rest, format);
    if (found.ok) return found;
    refusal ??= found;
  }
  return refusal ?? { ok: false, reason: guess };
}

function readAfterHead(text: string, format: CodeFormat): Found {
  const head = new BitReader(text.slice(3, HEAD_LENGTH));
  const version = head.read(5);
  const end = HEAD_LENGTH + head.read(15);
  if (text[2] !== format.kind) return { ok: false, reason: 'otherGame' };
  if (version > format.version) return { ok: false, reason: 'newer' };
  if (text.length < end + CHECK_LENGTH) return { ok: false, reason: 'cut' };
  if (!text.startsWith(check(text.slice(0, end), CHECK_LENGTH), end)) return { ok: false, reason: 'altered' };
  return { ok: true, value: { body: text.slice(HEAD_LENGTH, end), version } };
}

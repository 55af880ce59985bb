import { withCopy } from './copies';
import { FORMAT, migrate } from './migrations';
import type { Parts } from './part';

export interface SaveRecord {
  format: number;
  /** New with each write, so that a tab can tell whether another has written since. */
  stamp: string;
  parts: Parts;
}

interface Opened {
  parts: Parts;
  /** A damaged record has been repaired in `parts`; a newer one must not be written over unasked. */
  condition: 'sound' | 'damaged' | 'newer';
}

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

export const isFormat = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 1;

/** What tells one stored record from another, even a damaged one. */
export const stampOf = (stored: unknown): string =>
  isPlainObject(stored) && typeof stored.stamp === 'string' && isFormat(stored.format)
    ? `${stored.format}/${stored.stamp}`
    : '';

/** Reads whatever was in storage. `known` stands in when no parts at all can be found in it. */
export function openRecord(stored: unknown, known: Parts): Opened {
  const { format, parts } = isPlainObject(stored) ? stored : { format: null, parts: null };
  if (isFormat(format) && format <= FORMAT && isPlainObject(parts)) {
    return { parts: migrate(parts, format), condition: 'sound' };
  }
  const condition = isFormat(format) && format > FORMAT ? 'newer' : 'damaged';
  const copy = { cause: condition, part: null, value: stored } as const;
  return { parts: withCopy(isPlainObject(parts) ? parts : known, copy), condition };
}

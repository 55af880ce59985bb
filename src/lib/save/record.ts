import { withCopy } from './copies';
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

type Migration = (parts: Parts) => Parts;

/**
 * Format 2 keeps several replaced saves where format 1 kept one, undated. Its games may also name a ruleset,
 * which needs no step: no name means the first.
 */
const toFormat2: Migration = ({ beforeRestore, ...parts }) => {
  if (beforeRestore === undefined || beforeRestore === null) return parts;
  // A tab of the older version can carry on over a format 2 record, and so leave both.
  const others = Array.isArray(parts.replacedSaves) ? parts.replacedSaves : [];
  const id = Math.max(0, ...others.map((other) => Number(other?.id) || 0)) + 1;
  return { ...parts, replacedSaves: [{ id, at: null, format: 1, parts: beforeRestore }, ...others] };
};

/** Step n turns format n into format n + 1. Each format has fixtures in `tests/fixtures/saves`. */
const MIGRATIONS: readonly Migration[] = [toFormat2];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(parts: Parts, format: number, steps = MIGRATIONS): Parts {
  return steps.slice(format - 1).reduce((older, step) => step(older), parts);
}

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

import * as v from 'valibot';
import { COPIES } from './copies';
import type { SaveDraft } from './draft';
import { definePart, type Part, type Parts } from './part';
import { SETTINGS } from './settings';

/** The way back from the last restore. */
export const BEFORE_RESTORE = definePart(
  'beforeRestore',
  v.nullable(v.record(v.string(), v.unknown())),
  null,
);

/** What a backup holds: all but this device's safety copies. */
export function progressIn(parts: Parts): Parts {
  const kept = [COPIES.key, BEFORE_RESTORE.key];
  return Object.fromEntries(Object.entries(parts).filter(([key]) => !kept.includes(key)));
}

/** `known` are the parts to check now, so that a damaged one is set aside and reported at once. */
export function restore(draft: SaveDraft, parts: Parts, known: readonly Part<unknown>[]): void {
  const before = progressIn(draft.parts);
  draft.replace(progressIn(parts));
  draft.set(BEFORE_RESTORE, before);
  for (const part of known) draft.get(part);
}

/** Swaps the two, so that what was played since the restore is not lost either. */
export function undoRestore(draft: SaveDraft): void {
  const before = draft.get(BEFORE_RESTORE);
  if (before) restore(draft, before, []);
}

/** Everything goes but the settings. */
export function erase(draft: SaveDraft): void {
  const settings = draft.get(SETTINGS);
  draft.parts = {};
  draft.set(SETTINGS, settings);
}

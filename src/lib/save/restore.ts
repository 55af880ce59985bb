// Changes that replace the whole of a player's progress: restoring, switching back and erasing.
import * as v from 'valibot';
import { COPIES } from './copies';
import type { SaveDraft } from './draft';
import { checkPart, definePart, wholeNumber, type Part, type Parts } from './part';
import { FORMAT, isFormat, migrate } from './record';
import { SETTINGS } from './settings';

export const MAX_REPLACED_SAVES = 5;

const replacedSaveSchema = v.object({
  id: wholeNumber,
  /** When it was replaced, in milliseconds since 1970. Format 1 did not note that. */
  at: v.nullable(v.pipe(wholeNumber, v.maxValue(8.64e15))),
  /** It stays in the format that it had, and is migrated when it is opened. */
  format: v.custom<number>(isFormat),
  parts: v.record(v.string(), v.unknown()),
});
export type ReplacedSave = v.InferOutput<typeof replacedSaveSchema>;

/** The way back from the last few restores, newest first. */
export const REPLACED_SAVES = definePart('replacedSaves', v.array(replacedSaveSchema), []);

export const openReplaced = ({ parts, format }: ReplacedSave): Parts => migrate(parts, format);

/** What a backup holds: all but this device's safety copies. */
export function progressIn(parts: Parts): Parts {
  const deviceOnly = [COPIES.key, REPLACED_SAVES.key];
  return Object.fromEntries(Object.entries(parts).filter(([key]) => !deviceOnly.includes(key)));
}

export const hasProgress = (parts: Parts): boolean =>
  Object.keys(progressIn(parts)).some((key) => key !== SETTINGS.key);

/** The replaced saves that a new one would join. Its twin is left out, so that repeats push nothing out. */
function keptBeside(parts: Parts): ReplacedSave[] {
  const progress = JSON.stringify(progressIn(parts));
  return checkPart(parts, REPLACED_SAVES).value.filter(
    (kept) => JSON.stringify(openReplaced(kept)) !== progress,
  );
}

/** The replaced save that one more restore would push out, for the preview to warn of. */
export const pushedOutByRestore = (parts: Parts): ReplacedSave | undefined =>
  hasProgress(parts) ? keptBeside(parts)[MAX_REPLACED_SAVES - 1] : undefined;

function replaceProgress(draft: SaveDraft, parts: Parts, at: number, leaving?: ReplacedSave): void {
  const id = Math.max(0, ...draft.get(REPLACED_SAVES).map((kept) => kept.id)) + 1;
  const copies = draft.get(COPIES);
  const current = { id, at, format: FORMAT, parts: progressIn(draft.parts) };
  const others = keptBeside(draft.parts).filter((kept) => kept.id !== leaving?.id);
  const kept = hasProgress(current.parts) ? [current, ...others] : others;
  draft.parts = progressIn(parts);
  draft.set(COPIES, copies);
  draft.set(REPLACED_SAVES, kept.slice(0, MAX_REPLACED_SAVES));
}

/** `known` are the parts to check at once, so that a damaged one is set aside and reported. */
export function restore(draft: SaveDraft, parts: Parts, at: number, known: readonly Part<unknown>[]): void {
  replaceProgress(draft, parts, at);
  for (const part of known) draft.get(part);
}

/** Swaps a replaced save with the one in use, so that what was played since is not lost either. */
export function switchBack(draft: SaveDraft, id: number, at: number): void {
  const chosen = draft.get(REPLACED_SAVES).find((kept) => kept.id === id);
  if (chosen) replaceProgress(draft, openReplaced(chosen), at, chosen);
}

/** Everything goes but the settings. */
export function erase(draft: SaveDraft): void {
  const settings = draft.get(SETTINGS);
  draft.parts = {};
  draft.set(SETTINGS, settings);
}

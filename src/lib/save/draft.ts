import * as v from 'valibot';
import { withCopy } from './copies';
import { checkPart, type Part, type Parts } from './part';

/** The record during one change. All that is set here is saved together, or not at all. */
export class SaveDraft {
  parts: Parts;
  /** A later version's part was set aside, so this draft may be written only if the player agrees. */
  metNewer = false;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** A damaged or newer part is copied aside, and reads as fresh. */
  get<T>(part: Part<T>): T {
    const { value, damaged, newer } = checkPart(this.parts, part);
    if (damaged || newer) {
      const { [part.key]: unreadable, ...sound } = this.parts;
      this.parts = withCopy(sound, { cause: newer ? 'newer' : 'damaged', part: part.key, value: unreadable });
      if (newer) this.metNewer = true;
    }
    return value;
  }

  /** Throws on a value that would not read back. */
  set<T>(part: Part<T>, value: T): void {
    if (this.get(part) !== value) this.parts = { ...this.parts, [part.key]: v.parse(part.schema, value) };
  }

  update<T>(part: Part<T>, next: (value: T) => T): void {
    this.set(part, next(this.get(part)));
  }
}

/**
 * A change to the record. It runs at once, and runs again on the stored record if another tab wrote first.
 * So it has no side effects, and checks in the draft that what it acts on is still there:
 * that the game is at the same move, that the fight has not been counted, that the purse can pay.
 */
export type SaveChange<Result = unknown> = (draft: SaveDraft) => Result;

export function applyAll(parts: Parts, changes: readonly SaveChange[]): Parts {
  const draft = new SaveDraft(parts);
  for (const change of changes) change(draft);
  return draft.parts;
}

import * as v from 'valibot';
import { COPIES, withCopy } from './copies';
import { checkPart, type Part, type Parts } from './part';

/** The record during one change. All that is set here is saved together, or not at all. */
export class Draft {
  parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** A damaged part is copied aside, and reads as fresh. */
  get<T>(part: Part<T>): T {
    const { value, damaged } = checkPart(this.parts, part);
    if (damaged) {
      const { [part.key]: unreadable, ...sound } = this.parts;
      this.parts = withCopy(sound, { cause: 'damaged', part: part.key, value: unreadable });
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

  /** Swaps in a whole other record. Kept copies stay. */
  replace(parts: Parts): void {
    const copies = this.get(COPIES);
    this.parts = parts;
    this.set(COPIES, copies);
  }
}

/**
 * A change to the record. It runs at once, and runs again on the stored record if another tab wrote first.
 * So it has no side effects, and checks in the draft that what it acts on is still there:
 * that the game is at the same move, that the fight has not been counted, that the purse can pay.
 */
export type Recipe<Result = unknown> = (draft: Draft) => Result;

export function applyAll(parts: Parts, recipes: readonly Recipe[]): Parts {
  const draft = new Draft(parts);
  for (const recipe of recipes) recipe(draft);
  return draft.parts;
}

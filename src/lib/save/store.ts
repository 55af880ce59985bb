import type { Database } from './database';
import { SaveDraft, type SaveChange } from './draft';
import type { Parts } from './part';
import { FORMAT, openRecord, stampOf, type SaveRecord } from './record';

/** Why progress is not being saved. */
export type SaveProblem = 'unavailable' | 'full' | 'newer';

interface SaveState {
  parts: Parts;
  /** False until the first read has succeeded or failed. */
  ready: boolean;
  /** False until a read has succeeded: `parts` then holds only what was played on this visit. */
  loaded: boolean;
  /** Whether any change is still only in memory. */
  unsaved: boolean;
  trouble: SaveProblem | null;
}

export const UNREAD: SaveState = { parts: {}, ready: false, loaded: false, unsaved: false, trouble: null };

interface Listeners {
  onState(state: SaveState): void;
  onWritten(): void;
}

/**
 * Keeps the record in memory and in storage. A change shows at once and is written behind it. Changes wait
 * as functions, so that they can be replayed on another tab's newer record instead of overwriting it.
 */
export class SaveStore {
  #database: Database;
  #listeners: Listeners;
  #state = UNREAD;
  /** The stored record that `#pending` builds on. */
  #base: { stamp: string | null; parts: Parts } = { stamp: null, parts: {} };
  #pending: SaveChange[] = [];
  #newer: 'none' | 'found' | 'replaceable' = 'none';
  #syncing: Promise<void> | undefined;
  #syncAgain = false;

  constructor(database: Database, listeners: Listeners) {
    this.#database = database;
    this.#listeners = listeners;
  }

  change<Result>(change: SaveChange<Result>): Result {
    const draft = new SaveDraft(this.#state.parts);
    const result = change(draft);
    // Before the first read, what looks like no change may be one to the stored record.
    if (draft.parts !== this.#state.parts || !this.#state.ready) {
      if (draft.metNewer) this.#noteNewer(true);
      this.#pending.push(change);
      this.#publish({ parts: draft.parts });
      void this.sync();
    }
    return result;
  }

  /** The player chose to carry on over a newer version's record. It is kept as a copy. */
  replaceNewer(): Promise<void> {
    this.#newer = 'replaceable';
    this.#forceWrite();
    return this.sync();
  }

  /** Takes in what other tabs wrote, and writes what is waiting. Never rejects. */
  sync(): Promise<void> {
    this.#syncAgain = true;
    return (this.#syncing ??= this.#syncUntilSettled());
  }

  get #hasWriteToDo(): boolean {
    return this.#pending.length > 0 && this.#newer !== 'found';
  }

  async #syncUntilSettled(): Promise<void> {
    while (this.#syncAgain) {
      this.#syncAgain = false;
      let trouble: SaveProblem | null = null;
      try {
        if (this.#hasWriteToDo) await this.#write();
        else this.#follow(await this.#database.read());
        this.#syncAgain ||= this.#hasWriteToDo;
      } catch (error) {
        trouble = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'unavailable';
      }
      this.#publish({ ready: true, trouble: this.#newer === 'found' ? 'newer' : trouble });
    }
    this.#syncing = undefined;
  }

  async #write(): Promise<void> {
    let record!: SaveRecord;
    let count = 0;
    await this.#database.update((stored) => {
      this.#follow(stored);
      if (this.#newer === 'found') throw new Error('The record belongs to a newer version');
      count = this.#pending.length;
      record = { format: FORMAT, stamp: Math.random().toString(36).slice(2), parts: this.#state.parts };
      return record;
    });
    this.#base = { stamp: stampOf(record), parts: record.parts };
    this.#pending.splice(0, count);
    this.#newer = 'none';
    this.#listeners.onWritten();
  }

  /** Rebuilds memory on the stored record, if someone else wrote it. */
  #follow(stored: unknown): void {
    this.#state = { ...this.#state, loaded: true };
    // With no record in storage, all that this tab knows goes in with its next write.
    if (stored === undefined) {
      if (this.#newer === 'found') this.#newer = 'none';
      return;
    }
    const stamp = stampOf(stored);
    if (stamp === this.#base.stamp) return;
    const { parts, condition } = openRecord(stored, this.#base.parts);
    this.#base = { stamp, parts };
    const draft = new SaveDraft(parts);
    for (const change of this.#pending) change(draft);
    this.#noteNewer(condition === 'newer' || draft.metNewer);
    if (condition === 'damaged') this.#forceWrite();
    this.#publish({ parts: draft.parts });
  }

  #noteNewer(found: boolean): void {
    if (!found) this.#newer = 'none';
    else if (this.#newer === 'none') this.#newer = 'found';
  }

  #forceWrite(): void {
    this.#pending.push(() => {});
  }

  #publish(changes: Partial<SaveState>): void {
    this.#state = { ...this.#state, ...changes, unsaved: this.#pending.length > 0 };
    this.#listeners.onState(this.#state);
  }
}

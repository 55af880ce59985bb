import { browser } from '$app/environment';
import { openDatabase } from './database';
import type { SaveChange } from './draft';
import { SaveStore, UNREAD, type SaveProblem } from './store';
import { checkPart, type Part, type Parts } from './part';

const RETRY_MS = 4000;
const FIRST_READ_WAIT_MS = 1000;

let state = $state.raw(UNREAD);
const parts = $derived(state.parts);
const ready = $derived(state.ready);
let retry: ReturnType<typeof setTimeout> | undefined;

const otherTabs = browser && 'BroadcastChannel' in window ? new BroadcastChannel('hezhan-save') : undefined;
const database = openDatabase();
const store = new SaveStore(database, {
  onState(next) {
    state = next;
    clearTimeout(retry);
    if (next.trouble && !document.hidden) retry = setTimeout(sync, RETRY_MS);
  },
  onWritten: () => otherTabs?.postMessage(null),
});

function sync(): void {
  void store.sync();
}

/** Resolves once the record is read, so that the first screen is drawn only once. Slow storage is not waited for. */
export const firstRead = new Promise<void>((resolve) => {
  if (!browser) return resolve();
  void store.sync().then(resolve);
  setTimeout(resolve, FIRST_READ_WAIT_MS);
});

if (browser) {
  otherTabs?.addEventListener('message', sync);
  // A frozen tab hears no messages.
  document.addEventListener('visibilitychange', () => document.hidden || sync());
  // WebKit freezes a page for the Back button with its transaction open, which locks every later page out.
  // So none begins as the page hides, and one under way is given up. It is tried again on return.
  addEventListener('pagehide', ({ persisted }) => persisted && database.abort());
}

/** The player's one record. Reading it is reactive, and follows other tabs. */
export const save = {
  /** Until this is true every part reads as fresh: do not start a game on that. */
  get ready(): boolean {
    return ready;
  },
  /** False while storage has never been read, so that `parts` is not the player's whole progress. */
  get loaded(): boolean {
    return state.loaded;
  },
  get unsaved(): boolean {
    return state.unsaved;
  },
  get trouble(): SaveProblem | null {
    return state.trouble;
  },
  get parts(): Parts {
    return parts;
  },

  read<T>(part: Part<T>): T {
    const { value, damaged, newer } = checkPart(parts, part);
    // Reads happen while drawing, when state may not change. Getting it in a draft sets it aside.
    if (damaged || newer) queueMicrotask(() => store.change((draft) => draft.get(part)));
    return value;
  },

  /** Applies `change` now, returns its result, and saves. See `SaveChange` for what it may do. */
  change: <Result>(change: SaveChange<Result>): Result => store.change(change),

  update<T>(part: Part<T>, next: (value: T) => T): void {
    store.change((draft) => draft.update(part, next));
  },

  replaceNewer: (): Promise<void> => store.replaceNewer(),
};

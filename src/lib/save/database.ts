import { createStore, get, update, type UseStore } from 'idb-keyval';
import type { SaveRecord } from './record';

export interface Database {
  read(): Promise<unknown>;
  /** Reads and writes in one transaction. If `next` throws, nothing is written. */
  update(next: (stored: unknown) => SaveRecord): Promise<void>;
}

const KEY = 'record';
const OPEN_TIMEOUT_MS = 3000;

/** Opening can hang for good, in Safari or behind a blocked upgrade. */
function connect(): Promise<UseStore> {
  return new Promise((resolve, reject) => {
    const store = createStore('hezhan', 'save');
    const timer = setTimeout(() => reject(new Error('IndexedDB did not open')), OPEN_TIMEOUT_MS);
    store('readonly', ({ transaction: { db } }) => {
      // An open connection would block the browser's "clear site data".
      db.onversionchange = () => db.close();
      resolve(store);
    })
      .catch(reject)
      .finally(() => clearTimeout(timer));
  });
}

export function openDatabase(): Database {
  let connection: UseStore | undefined;

  /** iOS drops a connection without a word, after which it fails for ever: try once more on a new one. */
  async function withStore<T>(use: (store: UseStore) => Promise<T>): Promise<T> {
    if (connection) {
      try {
        return await use(connection);
      } catch {
        connection('readonly', ({ transaction }) => transaction.db.close()).catch(() => {});
        connection = undefined;
      }
    }
    return use((connection = await connect()));
  }

  return {
    read: () => withStore((store) => get(KEY, store)),
    update: (next) => withStore((store) => update<unknown>(KEY, next, store)),
  };
}

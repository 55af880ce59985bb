import { createStore, get, update, type UseStore } from 'idb-keyval';
import type { SaveRecord } from './record';

export interface Database {
  read(): Promise<unknown>;
  /** Reads and writes in one transaction. If `next` throws, nothing is written. */
  update(next: (stored: unknown) => SaveRecord): Promise<void>;
  /** Makes the transaction under way fail, so that it no longer locks the record. */
  abort(): void;
}

const KEY = 'record';
const OPEN_TIMEOUT_MS = 3000;
const TRANSACTION_TIMEOUT_MS = 5000;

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
  let abort = (): void => {};

  /** A frozen tab can hold the record for good, and waiting behind it would hide that nothing is saved. */
  const timed =
    (store: UseStore): UseStore =>
    (mode, use) =>
      store(mode, (records) => {
        const aborted = new Promise<never>((_, reject) => {
          abort = () => {
            try {
              records.transaction.abort();
              // Firefox and WebKit would not say so until the record is free.
              reject(new Error('The transaction was given up'));
            } catch {
              // It is already ending.
            }
          };
        });
        const timer = setTimeout(abort, TRANSACTION_TIMEOUT_MS);
        return Promise.race([use(records), aborted]).finally(() => clearTimeout(timer));
      });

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
    return use((connection = timed(await connect())));
  }

  return {
    read: () => withStore((store) => get(KEY, store)),
    update: (next) => withStore((store) => update<unknown>(KEY, next, store)),
    abort: () => abort(),
  };
}

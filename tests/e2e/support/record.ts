/** Any file of the site has its storage, and this one starts no app. */
export const PLAIN_FILE = 'icons/favicon.png';

function withRecord(page, action) {
  return page.evaluate(
    (action) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('hezhan');
        opening.onupgradeneeded = () => opening.result.createObjectStore('save');
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('save', 'readwrite');
          const store = transaction.objectStore('save');
          const request = 'put' in action ? store.put(action.put, 'record') : store.get('record');
          transaction.onabort = () => reject(transaction.error);
          transaction.oncomplete = () => {
            opening.result.close();
            resolve(request.result);
          };
        };
      }),
    action,
  );
}

export const readRecord = (page) => withRecord(page, {});

/** Puts anything at all where the record belongs, for the next page that is opened. */
export async function writeRecord(page, record) {
  await page.goto(PLAIN_FILE);
  await withRecord(page, { put: record });
}

/** Starts a test from saved progress, as in `seedSave(page, { coins: 80 })`. */
export const seedSave = (page, parts) => writeRecord(page, { format: 1, stamp: 'seeded', parts });

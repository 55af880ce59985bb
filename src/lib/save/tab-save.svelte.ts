// What is none of the player's progress, such as a friend's board or a practice position. It stays out of the save
// and its backups, and lasts as long as the browser's tab.
import { SaveDraft, type SaveChange } from './draft';
import { checkPart, type Part, type Parts } from './part';

const KEY = 'hezhan-merge-guests';

function load(): Parts {
  try {
    return { ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

let parts = $state.raw(load());

/** Reads and changes as `save` does. */
export const tabSave = {
  read: <T>(part: Part<T>): T => checkPart(parts, part).value,

  change<Result>(change: SaveChange<Result>): Result {
    const draft = new SaveDraft(parts);
    const result = change(draft);
    parts = draft.parts;
    try {
      sessionStorage.setItem(KEY, JSON.stringify(parts));
    } catch {
      // Where storage is blocked or full, the game goes on in memory.
    }
    return result;
  },
};

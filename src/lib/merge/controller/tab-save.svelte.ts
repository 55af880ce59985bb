// Where friends' boards and practice positions are kept. They are none of the player's progress, so they stay out
// of the save and its backups, and last as long as the browser's tab.
import { SaveDraft, type SaveChange } from '$lib/save/draft';
import { checkPart, type Part, type Parts } from '$lib/save/part';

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

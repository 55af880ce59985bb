import { DRAWINGS as UNITS } from '$lib/battle/stage/drawings';
import { DRAWINGS as PIECES } from '$lib/merge/ui/drawings';
import '$lib/merge/ui/lands/drawings';
import rooster from '$lib/village/art/rooster.svg?raw';
import { GUARDIAN_LEVELS, LANDMARKS, PALACE } from './feats';

/** By the monument's id. */
export const MONUMENT_DRAWINGS: Record<string, string> = Object.fromEntries([
  ['palace', PIECES[PALACE]],
  ['streak', rooster],
  ...Object.entries(LANDMARKS).map(([id, piece]) => [id, PIECES[piece]]),
  ...Object.keys(GUARDIAN_LEVELS).map((id) => [id, UNITS[id]]),
]);

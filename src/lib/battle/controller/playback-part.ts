import { defineLessons } from '$lib/save/lessons';
import { definePart } from '$lib/save/part';
import * as v from 'valibot';
import { SPEEDS } from '../worker/messages';

/** How the player likes to watch a fight. */
export const PLAYBACK = definePart(
  'battle.playback',
  v.object({ speed: v.picklist(SPEEDS), numbers: v.boolean() }),
  { speed: 1, numbers: true },
);

export const FIGHT_LESSONS = defineLessons('battle.fight-lessons', ['overcome', 'feed'] as const);

import { save } from '$lib/save/save.svelte';
import type { Game } from '../rules';
import { lessonsOn, lessonsShownBy, type LessonName } from './coaching';
import { LESSON_NAMES, lessons } from './parts';
import type { Moved } from './session.svelte';

/** A lesson that is passed over this many times is dropped. */
const PATIENCE = 3;
const passedOver: LessonName[] = [];

/** The lesson to show on `game`, and the cell that it points at. Reactive. */
export function dueLesson(game: Game): [LessonName, number] | undefined {
  const learnt = save.read(lessons.part);
  if (LESSON_NAMES.every((name) => learnt.includes(name))) return undefined;
  return lessonsOn(game).find(([name]) => lessons.due(name));
}

/** A lesson is learnt only once it has been shown: a lucky merge teaches nothing. */
export function learnFrom({ before, events }: Moved): void {
  const [shown] = dueLesson(before) ?? [];
  if (!shown) return;
  passedOver.push(shown);
  const done = events.flatMap(lessonsShownBy);
  const outstayed = passedOver.filter((name) => name === shown).length % PATIENCE === 0;
  if (done.includes(shown))
    done.forEach((name) => (name === shown || name === 'place') && lessons.learn(name));
  else if (outstayed) lessons.learn(shown);
}

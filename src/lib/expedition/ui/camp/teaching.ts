// The first run teaches itself: one line at a time, each when it can be acted on.
import { dayText } from '$lib/i18n/expedition-day';
import type { Advice } from '../../controller/hints.svelte';
import { lessons } from '../../controller/parts';
import { foesOf, previewOf, rankOf, slotsOf, type Run, type RunEvent } from '../../rules';
import { pairOf } from './words';

/** What a lesson or a hint puts a gold frame round: cells by their numbers, or a control. */
export type Pointed = number | 'plate' | 'foes' | 'charms' | 'fight';

export interface Lesson {
  id: string;
  line: string;
  pointed: Pointed[];
}

const CROWDED = 18;

/** These stay until they have been done. Any other is learnt by the next move. */
const DONE_BY: Partial<Record<RunEvent['type'], string>> = {
  placed: 'place',
  merged: 'merge',
  arcLit: 'feed',
};

export function lessonFor(run: Run): Lesson | undefined {
  const { day, steps, camp } = run;
  const text = dayText().lessons;
  const previews = camp.map((_, cell) => previewOf(run, { type: 'place', cell }));
  const merging = previews.findIndex((preview) => preview?.merges.length);
  const lighting = previews.findIndex((preview) => preview?.lit.length);
  const count = camp.filter(Boolean).length;
  const isEarly = day <= 3 && steps > 0;
  const isGuarded = foesOf(run).length === 1;
  const id = lessons.due(
    count === 0 && 'place',
    merging >= 0 && 'merge',
    slotsOf(run).some(Boolean) && 'charm',
    isGuarded && 'guardian',
    isEarly && count >= 3 && lighting >= 0 && 'feed',
    isEarly && day === 1 && 'merge',
    steps === 0 && !isGuarded && 'foe',
    steps === 0 && 'fight',
    day > 1 && steps === 4 && 'front',
    day > 1 && steps === 2 && 'move',
    day > 2 && steps > 0 && merging < 0 && !run.plate && 'plate',
    count >= CROWDED && 'home',
  );
  if (!id) return undefined;
  if (id === 'feed')
    return { id, line: text.feed(...pairOf(previews[lighting]!.lit[0])), pointed: [lighting] };
  if (id === 'merge' && merging < 0) return { id, line: text.gather, pointed: [] };
  const pointed = { merge: merging, plate: 'plate', foe: 'foes', charm: 'charms', fight: 'fight' } as const;
  return { id, line: text[id], pointed: id in pointed ? [pointed[id as keyof typeof pointed]] : [] };
}

/** Marks what a move has taught, and the lesson that was `shown` as it was made. */
export function learnFrom(events: RunEvent[], shown?: string): void {
  if (shown && !Object.values(DONE_BY).includes(shown)) lessons.learn(shown);
  for (const { type } of events) if (lessons.due(DONE_BY[type])) lessons.learn(DONE_BY[type]!);
}

/** The move that merges highest among units above spirits. Born apart, they are easily left so until the camp jams. */
export function gatheringOf(run: Run): { from: number; to: number } | undefined {
  let best: { from: number; to: number } | undefined;
  let highest = 0;
  run.camp.forEach((unit, from) => {
    if (!unit || rankOf(unit) === 1) return;
    for (const to of run.camp.keys()) {
      const merge = previewOf(run, { type: 'move', from, to })?.merges.at(-1);
      if (merge && rankOf(merge.into) > highest) [best, highest] = [{ from, to }, rankOf(merge.into)];
    }
  });
  return best;
}

export function pointedBy(advice: Advice): Pointed[] {
  if (typeof advice === 'string') return [];
  if ('cell' in advice) return [advice.cell];
  if (advice.type === 'move') return [advice.from, advice.to];
  if (advice.type === 'plate') return ['plate'];
  return [advice.type === 'choose' ? 'foes' : advice.type === 'arrange' ? 'charms' : 'fight'];
}

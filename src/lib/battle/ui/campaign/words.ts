import { playText } from '$lib/i18n/battle-play';
import { levelsText } from '$lib/i18n/levels';
import { clipped } from '$lib/ui/clipped';
import { chapterOf, isChapterOpen, isLevelOpen, LEVELS, runOf, type Campaign } from '../../campaign';

type Told = Record<number, { name: string; story: string }>;

export const levelWords = (id: number): Told[number] => (levelsText().levels as Told)[id];
export const chapterWords = (id: number): Told[number] => (levelsText().chapters as Told)[id];

/** Why an address's `?level=` cannot be played, if it cannot. */
export function levelProblem(asked: string | null, campaign: Campaign): string | undefined {
  const text = playText();
  if (!asked) return text.noLevel;
  const id = LEVELS.find(({ id }) => String(id) === asked)?.id;
  if (!id) return text.badLevel(clipped(asked), LEVELS.length);
  if (isLevelOpen(campaign, id)) return;
  const chapter = chapterOf(id);
  if (!isChapterOpen(campaign, chapter.id)) return text.lockedChapter(id, chapterWords(chapter.id - 1).name);
  return text.lockedLevel(id, chapter.levels[runOf(campaign, chapter.id).won.length]);
}

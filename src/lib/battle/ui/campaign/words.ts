import { playText } from '$lib/i18n/battle-play';
import { levelsText } from '$lib/i18n/levels';
import { clipped } from '$lib/ui/clipped';
import { chapterOf, isChapterOpen, isLevelOpen, LEVELS, runOf } from '../../campaign';
import type { Campaign, Edition, Feat } from '../../campaign';
import { elementName } from '../words';

type Told = Record<number, { name: string; story: string; hint?: string }>;

/** A level that both editions share has one set of words. */
export function levelWords(id: number, edition: Edition = 2): Told[number] {
  const { levels, secondEdition } = levelsText() as Record<'levels' | 'secondEdition', Told>;
  return (edition === 2 && secondEdition[id]) || levels[id];
}

export const chapterWords = (id: number): Told[number] => (levelsText().chapters as Told)[id];

export function featWords(feat: Feat): string {
  const { feats } = levelsText();
  if (feat.type === 'without') return feats.without(elementName(feat.element));
  if (feat.type === 'atMost') return feats.atMost(feat.units);
  return feat.type === 'within' ? feats.within(feat.seconds) : feats[feat.type];
}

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

import { CHAPTER_SPECIALISTS, CHAPTERS } from '../content/chapters';
import { SPECIALISTS } from '../content/elements-2';
import { playableKinds, type UnitKind } from '../rules/engine';
import { levelOf } from './levels';
import type { Campaign } from './progress';

export const specialistOf = (chapterId: number): UnitKind | undefined =>
  SPECIALISTS.find(({ id }) => id === CHAPTER_SPECIALISTS[chapterId]);

/** Read from stars and cleared chapters, which no reset takes away. */
export const specialistsOwned = ({ stars, cleared }: Campaign): UnitKind[] =>
  CHAPTERS.filter(({ id, levels }) => id <= cleared || stars[levels[0]] > 0).flatMap(
    ({ id }) => specialistOf(id) ?? [],
  );

/** What the player may place in a level of edition 2. */
export function kindsFor(campaign: Campaign, levelId: number): UnitKind[] {
  const owned = specialistsOwned(campaign);
  return playableKinds(levelOf(levelId, 2).ruleset).filter(
    (kind) => !SPECIALISTS.includes(kind) || owned.includes(kind),
  );
}

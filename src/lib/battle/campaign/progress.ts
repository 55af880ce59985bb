import { CHAPTERS, ECONOMY, type Chapter } from '../content/chapters';

/** One try at a chapter. */
interface Run {
  /** The budget of each deployment. Placing does not use it up. */
  balance: number;
  /** The ids of the levels won in this run. */
  won: number[];
}

/** All that the campaign remembers. Plain data, never mutated. */
export interface Campaign {
  /** By chapter id. A chapter that is not here is at its start. */
  runs: Record<string, Run>;
  /** The best stars of each level ever won, by level id. */
  stars: Record<string, number>;
  /** How many chapters have ever been cleared. They are cleared in turn, and the next one is open. */
  cleared: number;
  /** The ids of the levels whose feat has ever been done. */
  feats?: number[];
}

export function chapterOf(levelId: number): Chapter {
  const chapter = CHAPTERS.find(({ levels }) => levels.includes(levelId));
  if (!chapter) throw new RangeError(`There is no level ${levelId}`);
  return chapter;
}

export const newCampaign = (): Campaign => ({ runs: {}, stars: {}, cleared: 0 });

export const runOf = (campaign: Campaign, chapterId: number): Run =>
  campaign.runs[chapterId] ?? { balance: CHAPTERS[chapterId - 1].start, won: [] };

export const isChapterOpen = (campaign: Campaign, chapterId: number): boolean =>
  chapterId <= campaign.cleared + 1;

export const isFreeBattleOpen = (campaign: Campaign): boolean => campaign.cleared > 0;

/** Both levels of the first chapter are open from the start. Later ones open in order, in each run. */
export function isLevelOpen(campaign: Campaign, levelId: number): boolean {
  const { id, levels } = chapterOf(levelId);
  const { won } = runOf(campaign, id);
  const earlier = levels.slice(0, levels.indexOf(levelId));
  return id === 1 || (isChapterOpen(campaign, id) && earlier.every((other) => won.includes(other)));
}

/** The bagua that a level may be fought with now. */
export const budgetFor = (campaign: Campaign, levelId: number): number =>
  runOf(campaign, chapterOf(levelId).id).balance;

/** The bagua of a player who comes to a level with no loss. */
export function fullBudget(levelId: number): number {
  const { start, levels } = chapterOf(levelId);
  return start + ECONOMY.firstWin * levels.indexOf(levelId);
}

/** Resets one chapter's run. Stars and opened chapters stay. */
export function startAgain(campaign: Campaign, chapterId: number): Campaign {
  const runs = { ...campaign.runs };
  delete runs[chapterId];
  return { ...campaign, runs };
}

/** The first level still to win in the newest open chapter. With every chapter won, there is none. */
export function levelReached(campaign: Campaign): number | undefined {
  const { id, levels } = CHAPTERS[Math.min(campaign.cleared, CHAPTERS.length - 1)];
  return levels.find((level) => !runOf(campaign, id).won.includes(level));
}

export const starsEarned = (campaign: Campaign): number =>
  Object.values(campaign.stars).reduce((sum, stars) => sum + stars, 0);

export const ALL_STARS = 3 * CHAPTERS.flatMap(({ levels }) => levels).length;

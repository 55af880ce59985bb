import { CHAPTERS, runOf, type Campaign } from '../../campaign';

/** The first level still to win in the newest open chapter. With every chapter won, there is none. */
export function levelReached(campaign: Campaign): number | undefined {
  const { id, levels } = CHAPTERS[Math.min(campaign.cleared, CHAPTERS.length - 1)];
  return levels.find((level) => !runOf(campaign, id).won.includes(level));
}

export const starsEarned = (campaign: Campaign): number =>
  Object.values(campaign.stars).reduce((sum, stars) => sum + stars, 0);

export const ALL_STARS = 3 * CHAPTERS.flatMap(({ levels }) => levels).length;

/**
 * The campaign: the levels of `../content`, and the bagua economy as pure functions over a `Campaign`.
 *
 * Deploy under `{ kind: 'bagua', bagua: budgetFor(campaign, id) }` on `level.arena`, fight
 * `[...army, ...level.enemy]`, and hand the winner to `countResult`. A later chapter's run stays once it is
 * cleared, so its levels can be replayed for stars with the final balance and nothing at stake.
 */
export { CHAPTERS, ECONOMY, type Chapter } from '../content/chapters';
export type { Level } from '../content/level';
export { CAMPAIGN_RULESET, LEVELS } from '../content/levels';
export { budgetFor, chapterOf, isChapterOpen, isFreeBattleOpen, isLevelOpen } from './progress';
export { newCampaign, runOf, startAgain, type Campaign } from './progress';
export { ALL_STARS, levelReached, starsEarned } from './progress';
export { countResult, levelById, playLevel, starsFor, type Report } from './result';

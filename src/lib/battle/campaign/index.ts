/**
 * The campaign: levels as data, and the bagua economy as pure functions over a `Campaign`.
 *
 * Deploy under `{ kind: 'bagua', bagua: budgetFor(campaign, id) }` on `level.arena`, fight
 * `[...army, ...level.enemy]`, and hand the winner to `countResult`. A later chapter's run stays once it is
 * cleared, so its levels can be replayed for stars with the final balance and nothing at stake.
 */
export { chapterOf, CHAPTERS, type Chapter } from './chapters';
export type { Level } from './level';
export { levelById, LEVELS, playLevel, starsFor } from './levels';
export { budgetFor, ECONOMY, isChapterOpen, isFreeBattleOpen, isLevelOpen } from './progress';
export { newCampaign, runOf, startAgain, type Campaign } from './progress';
export { ALL_STARS, levelReached, starsEarned } from './progress';
export { countResult, type Report } from './result';

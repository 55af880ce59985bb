/**
 * The campaign: the levels of `../content`, and the bagua economy as pure functions over a `Campaign`.
 *
 * Deploy under `{ kind: 'bagua', bagua: budgetFor(campaign, id) }` on `level.arena`, fight
 * `[...army, ...level.enemy]`, and hand the winner to `countResult`. A later chapter's run stays once it is
 * cleared, so its levels can be replayed for stars with the final balance and nothing at stake.
 *
 * `LEVELS`, `levelById` and whatever names no edition or ruleset mean edition 1, which is released.
 */
export { CHAPTERS, ECONOMY, type Chapter } from '../content/chapters';
export type { EditionLevel, Feat, Level } from '../content/level';
export { CAMPAIGN_RULESET, LEVELS } from '../content/levels';
export { budgetFor, chapterOf, isChapterOpen, isFreeBattleOpen, isLevelOpen } from './progress';
export { fullBudget, newCampaign, runOf, startAgain, type Campaign } from './progress';
export { ALL_STARS, levelReached, starsEarned } from './progress';
export { doesFeat } from './feats';
export { editionOf, isTooLittle, levelById, levelOf, levelsOf, playLevel, type Edition } from './levels';
export { fitLineUp, isCoached } from './line-ups';
export { countResult, starsFor, type Report } from './result';
export { kindsFor, specialistOf, specialistsOwned } from './specialists';

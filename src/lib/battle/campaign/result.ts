import { CHAPTERS, ECONOMY } from '../content/chapters';
import { CAMPAIGN_RULESET } from '../content/levels';
import { armyCost, cheapestCost, type Placement, type Side } from '../rules/engine';
import { doesFeat } from './feats';
import { editionOf, levelOf } from './levels';
import { chapterOf, runOf, startAgain, type Campaign } from './progress';
import { specialistsOwned } from './specialists';

/** The stars that a win with this army earns. */
export function starsFor(id: number, army: readonly Placement[], ruleset = CAMPAIGN_RULESET): number {
  const { starsUnder } = levelOf(id, editionOf(ruleset));
  return 1 + starsUnder.filter((threshold) => armyCost(ruleset, army) < threshold).length;
}

/** What a fight changed, for the result screen. Plain data. */
export interface Report {
  outcome: 'win' | 'loss' | 'draw';
  /** 0 for a draw, and for a level that this run has already won. */
  baguaChange: number;
  /** The balance after that change, before any reset. */
  balance: number;
  /** This fight's stars, how many of them the level had never earned, and what those pay into the purse. */
  stars: number;
  newStars: number;
  coins: number;
  /** The bagua ran out, and the chapter's run has been reset. */
  runOver: boolean;
  /** This win was the last that the run needed. Only the first chapter's run is then reset. */
  chapterCleared: boolean;
  /** What clearing it opened for the first time. */
  openedChapter: number | null;
  openedFreeBattle: boolean;
  /** After a win, the level to go on to, if there is one. */
  nextLevel: number | null;
  /** The win was the coach's, so it earned one star and no feat. */
  coached?: true;
  /** The win did the level's feat, and did it for the first time. */
  feat?: true;
  newFeat?: true;
  /** The id of the kind that it gave. */
  newSpecialist?: string;
}

/** Counts one fight of a level. The caller pays `report.coins` in the same write that stores the campaign. */
export function countResult(
  before: Campaign,
  levelId: number,
  army: readonly Placement[],
  winner: Side | null,
  ruleset = CAMPAIGN_RULESET,
  { coached = false } = {},
): { campaign: Campaign; report: Report } {
  const { id, levels } = chapterOf(levelId);
  const run = runOf(before, id);
  const outcome = winner === null ? 'draw' : winner === 0 ? 'win' : 'loss';
  const stake = { win: ECONOMY.firstWin, loss: -Math.min(ECONOMY.loss, run.balance), draw: 0 }[outcome];
  const baguaChange = run.won.includes(levelId) ? 0 : stake;
  const balance = run.balance + baguaChange;
  const won = baguaChange > 0 ? [...run.won, levelId] : run.won;

  const edition = editionOf(ruleset);
  const stars = outcome !== 'win' ? 0 : coached ? 1 : starsFor(levelId, army, ruleset);
  const feat = outcome === 'win' && !coached && doesFeat(levelOf(levelId, edition), army);
  const newFeat = feat && !before.feats?.includes(levelId);
  const feats = newFeat ? [...(before.feats ?? []), levelId] : before.feats;
  const newStars = Math.max(0, stars - (before.stars[levelId] ?? 0));
  const runOver = balance < cheapestCost(ruleset);
  const unwon = levels.find((level) => !won.includes(level));
  const chapterCleared = baguaChange > 0 && !unwon;
  const firstClear = chapterCleared && id > before.cleared;
  const nextChapter = CHAPTERS.at(id);

  const campaign: Campaign = {
    runs: { ...before.runs, [id]: { balance, won } },
    stars: newStars > 0 ? { ...before.stars, [levelId]: stars } : before.stars,
    cleared: firstClear ? id : before.cleared,
    ...(feats && { feats }),
  };
  const given = specialistsOwned(campaign).find((kind) => !specialistsOwned(before).includes(kind));
  return {
    campaign: runOver || (chapterCleared && id === 1) ? startAgain(campaign, id) : campaign,
    report: {
      outcome,
      baguaChange,
      balance,
      stars,
      newStars,
      coins: newStars * ECONOMY.coinsPerStar,
      runOver,
      chapterCleared,
      openedChapter: firstClear && nextChapter ? nextChapter.id : null,
      openedFreeBattle: firstClear && id === 1,
      nextLevel: outcome === 'win' ? (unwon ?? nextChapter?.levels[0] ?? null) : null,
      ...(outcome === 'win' && coached && { coached }),
      ...(feat && { feat }),
      ...(newFeat && { newFeat }),
      ...(edition === 2 && given && { newSpecialist: given.id }),
    },
  };
}

import { CHAPTERS, ECONOMY } from '../content/chapters';
import type { Level } from '../content/level';
import { CAMPAIGN_RULESET, LEVELS } from '../content/levels';
import { armyCost, cheapestCost, simulate, type Outcome, type Placement, type Side } from '../rules/engine';
import { chapterOf, runOf, startAgain, type Campaign } from './progress';

export function levelById(id: number): Level {
  const level = LEVELS.find((level) => level.id === id);
  if (!level) throw new RangeError(`There is no level ${id}`);
  return level;
}

/** Fights a level with the player's army, which is side 0. */
export function playLevel(id: number, army: readonly Placement[]): Outcome {
  const { enemy, arena } = levelById(id);
  return simulate({ ruleset: CAMPAIGN_RULESET, placements: [...army, ...enemy], arena });
}

/** The stars that a win with this army earns. */
export function starsFor(id: number, army: readonly Placement[], ruleset = CAMPAIGN_RULESET): number {
  return 1 + levelById(id).starsUnder.filter((threshold) => armyCost(ruleset, army) < threshold).length;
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
}

/** Counts one fight of a level. The caller pays `report.coins` in the same write that stores the campaign. */
export function countResult(
  before: Campaign,
  levelId: number,
  army: readonly Placement[],
  winner: Side | null,
  ruleset = CAMPAIGN_RULESET,
): { campaign: Campaign; report: Report } {
  const { id, levels } = chapterOf(levelId);
  const run = runOf(before, id);
  const outcome = winner === null ? 'draw' : winner === 0 ? 'win' : 'loss';
  const stake = { win: ECONOMY.firstWin, loss: -Math.min(ECONOMY.loss, run.balance), draw: 0 }[outcome];
  const baguaChange = run.won.includes(levelId) ? 0 : stake;
  const balance = run.balance + baguaChange;
  const won = baguaChange > 0 ? [...run.won, levelId] : run.won;

  const stars = outcome === 'win' ? starsFor(levelId, army, ruleset) : 0;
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
  };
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
    },
  };
}

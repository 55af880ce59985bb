import { CHEAPEST_COST, type Placement, type Side } from '../rules';
import { chapterOf, CHAPTERS } from './chapters';
import { starsFor } from './levels';
import { ECONOMY, runOf, startAgain, type Campaign } from './progress';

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
): { campaign: Campaign; report: Report } {
  const { id, levels } = chapterOf(levelId);
  const run = runOf(before, id);
  const outcome = winner === null ? 'draw' : winner === 0 ? 'win' : 'loss';
  const stake = { win: ECONOMY.firstWin, loss: -Math.min(ECONOMY.loss, run.balance), draw: 0 }[outcome];
  const baguaChange = run.won.includes(levelId) ? 0 : stake;
  const balance = run.balance + baguaChange;
  const won = baguaChange > 0 ? [...run.won, levelId] : run.won;

  const stars = outcome === 'win' ? starsFor(levelId, army) : 0;
  const newStars = Math.max(0, stars - (before.stars[levelId] ?? 0));
  const runOver = balance < CHEAPEST_COST;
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

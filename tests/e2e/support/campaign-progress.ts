import { chapterOf, ECONOMY } from '../../../src/lib/battle/campaign';

/** The campaign of a player who has won each level before this one. In the first chapter, nothing is won yet. */
export function campaignAt(level, balance) {
  const { id, start, levels } = chapterOf(level);
  if (id === 1) return { cleared: 0, stars: {}, runs: balance ? { 1: { balance, won: [] } } : {} };
  const won = levels.filter((earlier) => earlier < level);
  return {
    cleared: id - 1,
    stars: Object.fromEntries(Array.from({ length: level - 1 }, (_, i) => [i + 1, 1])),
    runs: { [id]: { balance: balance ?? start + ECONOMY.firstWin * won.length, won } },
  };
}

/** Saved parts of a player in the third chapter, who has won level 7 and lost once. */
export const IN_CHAPTER_THREE = {
  'battle.campaign': {
    cleared: 2,
    runs: { 2: { balance: 3400, won: [3, 4, 5, 6] }, 3: { balance: 1400, won: [7] } },
    stars: { 1: 3, 2: 2, 3: 3, 4: 1, 5: 2, 6: 1, 7: 2 },
  },
};

export const fightUnderWay = (level) => ({
  'battle.fight': { id: 1, level, army: [{ element: 'water', side: 0, x: 0, y: 250 }], counted: false },
});

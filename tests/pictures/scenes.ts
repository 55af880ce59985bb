// What each picture shows. The merge games are the bot's, and the armies are the stored solutions.
import { BUILDINGS } from '../../src/lib/village/buildings';
import { openLevel, winOn } from '../e2e/support/battle';
import { IN_CHAPTER_THREE } from '../e2e/support/campaign-progress';
import { openRun, runAt } from '../e2e/support/expedition';
import { botGame, openMerge, savedPart, tapCell } from '../e2e/support/merge';
import { seedSave } from '../e2e/support/record';
import { button, visit } from '../e2e/support/test';

const SEED = 4;
const MOVES_MADE = 110;
const LEVEL = 6;
const BATTLE_TIPS = ['card', 'place', 'overcome', 'feed', 'move', 'sight', 'herbalist'];
const CHINESE_NIGHT = { locale: 'zh-CN', colorScheme: 'dark' };

async function openVillage(page) {
  await seedSave(page, { ...savedPart(botGame('classic', SEED, MOVES_MADE).game), coins: 240 });
  await openMerge(page);
  await button(page, 'Skip tips').tap();
}

async function openGuardian(page) {
  await openLevel(page, LEVEL, winOn(LEVEL), { 'battle.lessons': BATTLE_TIPS });
  await page.waitForLoadState('networkidle');
}

export const STILLS = {
  home: {
    async open(page) {
      const built = BUILDINGS.slice(0, 14).map(({ id }) => id);
      await seedSave(page, { ...IN_CHAPTER_THREE, coins: 240, 'village.built': built });
      await visit(page, './');
      await page.getByTestId('village-scene').waitFor();
      await page.waitForLoadState('networkidle');
    },
  },
  merge: { open: openVillage },
  battle: { open: openGuardian },
  expedition: {
    look: CHINESE_NIGHT,
    async open(page) {
      await openRun(page, runAt(8));
      await page.waitForLoadState('networkidle');
    },
  },
};

export const MOVIES = {
  merge: {
    open: openVillage,
    async act(page) {
      for (const cell of botGame('classic', SEED, MOVES_MADE + 12).cells.slice(MOVES_MADE))
        await Promise.all([tapCell(page, cell), page.waitForTimeout(620)]);
    },
  },
  battle: { open: openGuardian, act: (page) => page.getByTestId('fight').tap() },
};

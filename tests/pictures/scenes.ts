// What each picture shows. The merge games are the bot's, and the armies are the stored solutions.
import { deploy, seedCampaign } from '../e2e/support/battle';
import { IN_CHAPTER_THREE } from '../e2e/support/campaign-progress';
import { botGame, openMerge, savedPart, tapCell } from '../e2e/support/merge';
import { seedSave } from '../e2e/support/record';
import { button, visit } from '../e2e/support/test';
import { solutionOf } from '../fixtures/battle-solutions';

const SEED = 4;
const MOVES_MADE = 110;
const LEVEL = 6;
const CHINESE_NIGHT = { locale: 'zh-CN', colorScheme: 'dark' };

async function openVillage(page) {
  await seedSave(page, { ...savedPart(botGame('classic', SEED, MOVES_MADE).game), coins: 240 });
  await openMerge(page);
  await button(page, 'Skip tips').tap();
}

async function openLevel(page) {
  await seedCampaign(page, { cleared: 1, runs: { 2: { balance: 2800, won: [3, 4, 5] } } });
  await visit(page, `battle/play/?level=${LEVEL}`);
  await button(page, 'Skip tips').tap();
  await deploy(page, solutionOf(LEVEL));
}

export const STILLS = {
  home: { open: (page) => visit(page, './') },
  merge: { open: openVillage },
  battle: { open: openLevel },
  map: {
    look: CHINESE_NIGHT,
    async open(page) {
      await seedSave(page, IN_CHAPTER_THREE);
      await visit(page, 'battle/levels/');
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
  battle: { open: openLevel, act: (page) => page.getByTestId('fight').tap() },
};

import { writeBattleCode } from '../../src/lib/battle/link';
import { mirrored } from '../../src/lib/battle/rules';
import { solutionOf } from '../fixtures/battle-solutions';
import {
  choose,
  deploy,
  fight,
  LOSES,
  playLevel,
  seedCampaign,
  tapFloor,
  WINS,
  WORKER,
} from './support/battle';
import { expectStandard, LOOKS } from './support/standard';
import { test, visit } from './support/test';

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use(look);

    test('deploying against a guardian, and clearing its chapter', async ({ page }) => {
      const runs = { 6: { balance: 4000, won: [19, 20, 21] } };
      await seedCampaign(page, { cleared: 5, runs }, { 'battle.line-ups': { 22: solutionOf(22) } });
      await visit(page, 'battle/play/?level=22');
      await expectStandard(page, 'briefing');
      await page.getByTestId('menu').tap();
      await expectStandard(page, 'deploy-menu');
      await page.keyboard.press('Escape');
      await choose(page, 'metal');
      await expectStandard(page, 'card');
      await page.getByTestId('clear').tap();
      await tapFloor(page, solutionOf(22)[0]);
      await expectStandard(page, 'take-back');
      await fight(page);
      await expectStandard(page, 'cleared');
    });

    test('losing, with the coach, until the run is over', async ({ page }) => {
      await seedCampaign(page, { runs: { 1: { balance: 400, won: [] } } });
      await playLevel(page, 1, LOSES);
      await page.route(WORKER, () => {});
      await page.getByTestId('coach').tap();
      await expectStandard(page, 'loss');
      await page.unrouteAll();
      await page.getByTestId('retry').tap();
      await fight(page);
      await expectStandard(page, 'run-over');
    });

    test('a free battle and a challenge', async ({ page }) => {
      await seedCampaign(page, { cleared: 1 });
      await visit(page, 'battle/free/');
      await expectStandard(page, 'set-up');
      await page.getByTestId('confirm').tap();
      await deploy(page, WINS[1]);
      await page.getByTestId('confirm').tap();
      await expectStandard(page, 'hand-over');
      await page.getByTestId('take-over').tap();
      await deploy(page, mirrored(LOSES));
      await expectStandard(page, 'second-player');
      await page.getByTestId('confirm').tap();
      await expectStandard(page, 'face-off');
      await fight(page);
      await expectStandard(page, 'free-result');
      const code = writeBattleCode({ kind: 'beat', limit: { kind: 'sandbox' }, placements: WINS[2] });
      await visit(page, `battle/shared/#${code}`);
      await expectStandard(page, 'challenge');
    });
  });
}

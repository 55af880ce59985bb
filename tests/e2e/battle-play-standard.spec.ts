import { writeBattleCode } from '../../src/lib/battle/link';
import { mirrored } from '../../src/lib/battle/rules';
import {
  choose,
  deploy,
  fight,
  LOSES,
  openFight,
  playLevel,
  skipFight,
  seedCampaign,
  tapFloor,
  winOn,
  WINS,
  WORKER,
} from './support/battle';
import { campaignAt } from './support/campaign-progress';
import { expectStandard, LOOKS } from './support/standard';
import { expect, test, visit } from './support/test';

/** Keeps a fight on one tick, however long the checks take, by giving its worker the same seek over and over. */
const holdFight = (worker) =>
  worker.evaluate(() => {
    const obey = onmessage;
    const holding = setInterval(() => obey({ data: { kind: 'seek', tick: 150 } }), 2000);
    obey({ data: { kind: 'run', speed: 0 } });
    addEventListener('message', () => clearInterval(holding));
  });

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use(look);

    test('deploying against a guardian, and clearing its chapter', async ({ page }) => {
      await seedCampaign(page, campaignAt(22), { 'battle.line-ups': { 22: winOn(22) } });
      await visit(page, 'battle/play/?level=22');
      await expectStandard(page, 'briefing');
      await page.getByTestId('menu').tap();
      await expectStandard(page, 'deploy-menu');
      await page.keyboard.press('Escape');
      await choose(page, 'metal');
      await expectStandard(page, 'card');
      await page.getByTestId('clear').tap();
      await tapFloor(page, winOn(22)[0]);
      await expectStandard(page, 'take-back');
      await fight(page);
      await expectStandard(page, 'cleared');
    });

    test('losing, with the coach, until the run is over', async ({ page }) => {
      await seedCampaign(page, { runs: { 1: { balance: 400, won: [] } } });
      await playLevel(page, 1, LOSES);
      await page.getByTestId('cause').waitFor();
      await expectStandard(page, 'loss');
      await page.route(WORKER, () => {});
      await page.getByTestId('coach').tap();
      await page.getByTestId('line-up').tap();
      await expectStandard(page, 'coach');
      await page.unrouteAll();
      await page.keyboard.press('Escape');
      await page.getByTestId('more').tap();
      await page.getByTestId('retry').tap();
      await fight(page);
      await expectStandard(page, 'run-over');
    });

    test('a fight, its failure, pause, result, report and replay', async ({ page }) => {
      const dialog = page.getByRole('dialog');
      await page.route(WORKER, (route) => route.abort());
      await openFight(page, 2, WINS[2]);
      await expect(dialog).toBeVisible();
      await expectStandard(page, 'fight-failed');
      await page.unrouteAll();
      const started = page.waitForEvent('worker');
      await page.keyboard.press('Escape');
      await expect(page.getByRole('meter').first()).not.toContainText('100%');
      await holdFight(await started);
      await expectStandard(page, 'fight');
      await page.getByTestId('pause').tap();
      await expectStandard(page, 'pause');
      await skipFight(page);
      await expectStandard(page, 'win');
      await page.getByTestId('more').tap();
      await expectStandard(page, 'more');
      await page.getByTestId('report').tap();
      await expectStandard(page, 'report');
      await page.keyboard.press('Escape');
      await page.getByTestId('more').tap();
      await page.getByTestId('replay').tap();
      await expect(page.getByRole('slider')).not.toHaveAttribute('max', '0');
      await page.getByRole('slider').fill('200');
      await expectStandard(page, 'replay');
    });

    test('a refusal to play', async ({ page }) => {
      await visit(page, 'battle/play/?level=7');
      await expectStandard(page, 'locked-level');
    });

    test('the search deploying', async ({ page }) => {
      await seedCampaign(page, { cleared: 1 });
      await visit(page, 'battle/free/');
      await page.getByRole('radio').nth(3).tap();
      await page.getByTestId('confirm').tap();
      await deploy(page, LOSES);
      await page.route(WORKER, (route) => route.abort());
      await page.getByTestId('confirm').tap();
      await expectStandard(page, 'rival');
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

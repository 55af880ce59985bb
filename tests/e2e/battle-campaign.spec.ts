import { solutionOf } from '../fixtures/battle-solutions';
import { deploy, expectBagua, expectUnits, fight, layersClosed, LOSES, playLevel } from './support/battle';
import { openProfile } from './support/profile';
import { seedCampaign, skipFight, tapFloor, WINS, WORKER } from './support/battle';
import { readRecord } from './support/record';
import { button, expect, saved, test, visit } from './support/test';

const withBalance = (page, balance) => seedCampaign(page, { runs: { 1: { balance, won: [] } } });

test('winning both levels pays 600, resets the run, and opens free battle past a restart', async ({
  baseURL,
}, { outputDir }) => {
  let { context, page } = await openProfile(outputDir, baseURL);
  await visit(page, 'battle/free/');
  await expect(page.getByTestId('problem')).toContainText('Win levels 1 and 2');

  expect(await playLevel(page, 1, WINS[1])).toBe('win');
  await expect(page.getByTestId('balance')).toHaveText('+600 Bagua: now 1,600');
  await expect(page.getByTestId('next-star')).toContainText(/Army under \d/);
  await page.getByTestId('next').tap();
  await expectBagua(page, 1600);
  await deploy(page, WINS[2]);
  expect(await fight(page)).toBe('win');
  await expect(page.getByRole('dialog', { name: 'Game cleared!' })).toContainText('Free battle unlocked');
  await expect(page.getByTestId('result')).toContainText(
    /“The Eastern Woods” is open.\s+20 levels lie ahead/,
  );
  await expect(page.getByTestId('result')).toContainText('start afresh with 1,000 bagua');
  await expect(page.getByTestId('balance')).toHaveText('+600 Bagua: 2,200 at the time');

  await page.getByRole('link', { name: 'Free battle' }).tap();
  await expect(button(page, 'Deploy')).toBeVisible();
  await context.close();

  ({ context, page } = await openProfile(outputDir, baseURL));
  await visit(page, 'battle/free/');
  await expect(button(page, 'Deploy')).toBeVisible();
  await visit(page, 'battle/play/?level=1');
  await expectBagua(page, 1000);
  await context.close();
});

test('a loss takes 200, and the line-up comes back whole with its excess marked', async ({ page }) => {
  const woods = Array.from({ length: 10 }, (_, i) => ({ element: 'wood', x: 35 * i - 160, y: 200 }));
  expect(await playLevel(page, 1, woods)).toBe('loss');
  await page.getByTestId('retry').tap();
  await expectUnits(page, 10);
  await expect(page.getByTestId('excess')).toHaveCount(2);
  await page.getByTestId('fight').tap({ force: true });
  await expect(page.getByTestId('status')).toContainText('200 bagua over budget');

  for (const wood of woods.slice(0, 2)) {
    await tapFloor(page, wood);
    await page.getByTestId('take-back').tap();
  }
  await expectBagua(page, 0);
  await expect(page.getByTestId('fight')).toBeEnabled();
});

test('at 0 the run is over, and starts again from the start screen', async ({ page }) => {
  await withBalance(page, 200);
  expect(await playLevel(page, 1, LOSES)).toBe('loss');
  await expect(page.getByRole('dialog', { name: 'Out of bagua' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to start' }).tap();
  await expect(page).toHaveURL(/\/battle\/$/);
  await visit(page, 'battle/play/?level=1');
  await expectBagua(page, 1000);
  await button(page, 'Bring back the last line-up').tap();
  await expectUnits(page, 1);
});

test('every play address brings back a committed fight, until it has counted once', async ({ page }) => {
  await visit(page, 'battle/play/?level=1');
  await deploy(page, LOSES);
  await page.getByTestId('fight').tap();
  await saved(page);
  for (const query of ['?level=1', '?level=99', '?level=2']) {
    await visit(page, `battle/play/${query}`);
    await expect(page.getByTestId('pause')).toBeVisible();
  }
  expect(await skipFight(page)).toBe('loss');
  await page.getByTestId('retry').tap();
  await expect(page).toHaveURL(/level=1$/);
  await saved(page);
  await page.reload();
  await expectBagua(page, 700);
});

test('two tabs show one fight, and it counts once', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, 'battle/play/?level=2');
  await visit(page, 'battle/play/?level=1');
  await deploy(page, WINS[1]);
  await page.getByTestId('fight').tap();
  expect(await Promise.all([skipFight(page), skipFight(other)])).toEqual(['win', 'win']);
  for (const tab of [page, other])
    await expect(tab.getByTestId('balance')).toHaveAttribute('data-value', '1600');
  const { parts } = await readRecord(page);
  expect([parts['battle.campaign'].runs[1].balance, parts.coins]).toEqual([1600, 20]);
});

test('the report and the replay lead back to the result, and Back leads on to deployment', async ({
  page,
}) => {
  await playLevel(page, 1, LOSES);
  await button(page, 'Report').tap();
  await expect(page.getByRole('table')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await button(page, 'Watch').tap();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('balance')).toHaveAttribute('data-value', '800');
  await layersClosed(page);
  await page.goBack();
  await expectBagua(page, 700);
});

test('a guardian’s fall clears its chapter and opens the next', async ({ page }) => {
  const run = { balance: 2800, won: [3, 4, 5] };
  await seedCampaign(page, { cleared: 1, runs: { 2: run } }, { 'battle.deployments': { 6: solutionOf(6) } });
  await visit(page, 'battle/play/?level=6');
  expect(await fight(page)).toBe('win');
  await expect(page.getByRole('dialog', { name: 'Chapter cleared!' })).toContainText('+60');
  await button(page, 'Next chapter').tap();
  await expect(page).toHaveURL(/level=7$/);
  await expectUnits(page, 0);
});

test('a missing, unknown or locked level is named', async ({ page }) => {
  await seedCampaign(page, { cleared: 1 });
  for (const [query, cause] of [
    ['', 'names no level'],
    ['?level=<b>x', 'There is no level “<b>x”'],
    ['?level=23', 'from 1 to 22'],
    ['?level=5', 'Win level 3 first'],
    ['?level=7', 'Clear “The Eastern Woods” first'],
  ]) {
    await visit(page, `battle/play/${query}`);
    await expect(page.getByTestId('problem')).toContainText(cause);
  }
});

test('the coach can be cancelled, can fail, and then shows a change that wins', async ({ page }) => {
  await playLevel(page, 1, [{ element: 'water', x: 0, y: 120 }]);
  const coach = page.getByTestId('coach');

  await page.route(WORKER, () => {});
  await coach.tap();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').tap();
  await expect(page.getByRole('progressbar')).toBeHidden();

  await page.route(WORKER, (route) => route.abort());
  await coach.tap();
  await expect(page.getByRole('dialog')).toContainText('The coach stopped');

  await page.unrouteAll();
  await coach.tap();
  await expect(page.getByTestId('status')).toContainText('This wins');
  await expect(page.getByTestId('change').first()).toBeVisible();
  expect(await fight(page)).toBe('win');
});

test('the coach says so when nothing wins with the bagua left', async ({ page }) => {
  await withBalance(page, 300);
  await playLevel(page, 2, LOSES);
  await page.getByTestId('coach').tap();
  await expect(page.getByRole('dialog')).toContainText('No small change wins');
});

import { featLineUpOf } from '../fixtures/battle-feats';
import { solutionOf } from '../fixtures/battle-solutions';
import { deploy, expectBagua, expectUnits, fight, layersClosed, LOSES, playLevel } from './support/battle';
import { fromMore, openFight, openLevel, resultTitled, winOn } from './support/battle';
import { seedCampaign, skipFight, tapFloor, WINS } from './support/battle';
import { campaignAt } from './support/campaign-progress';
import { openProfile } from './support/profile';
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
  await expect(page.getByTestId('balance')).toHaveText('+600 · 1,600 in the purse');
  await expect(page.getByTestId('next-star')).toContainText(/Spend \d+ less for another star/);
  await page.getByTestId('next').tap();
  await expectBagua(page, 1600);
  await deploy(page, WINS[2]);
  expect(await fight(page)).toBe('win');
  await expect(resultTitled(page, 'Chapter cleared!')).toContainText(
    '“The Eastern Woods” and free battle are open',
  );
  await expect(page.getByTestId('result')).toContainText('start afresh with 1,000 bagua');
  await expect(page.getByTestId('balance')).toHaveText('+600 · 2,200 after this fight');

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
  await expect(page.getByTestId('status')).toContainText('200 bagua short');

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
  await expect(resultTitled(page, 'The purse is empty')).toBeVisible();
  await fromMore(page, 'Leave');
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
  await fromMore(page, 'Report');
  await expect(page.getByRole('table')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await fromMore(page, 'Replay');
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('balance')).toHaveAttribute('data-value', '800');
  await layersClosed(page);
  await page.goBack();
  await expectBagua(page, 700);
});

test('a guardian’s fall clears its chapter and opens the next', async ({ page }) => {
  await openFight(page, 6, winOn(6));
  expect(await skipFight(page)).toBe('win');
  await expect(resultTitled(page, 'Chapter cleared!')).toContainText('“The Southern Blaze” is open');
  await expect(page.getByTestId('pageant')).toContainText('Goumang bows to you');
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

test('the last guardian’s fall plays the finale', async ({ page }) => {
  await openFight(page, 22, winOn(22));
  await skipFight(page);
  await expect(resultTitled(page, 'The five are at peace')).toContainText(
    /You carry home 2\d of the 66 stars/,
  );
  await expect(page.getByTestId('finale')).toContainText('All five bow to you');
});

test('a chapter’s first win gives its specialist, and the next level points it out', async ({ page }) => {
  const herbalist = page.locator('button[data-kind="herbalist"]');
  await openLevel(page, 3, winOn(3), { 'battle.lessons': ['card', 'place'] });
  await expect(page.locator('button[data-kind]')).toHaveCount(5);
  await fight(page);
  await expect(page.getByTestId('pageant')).toContainText('The Herbalist joins you!');
  await page.getByTestId('next').tap();
  await expect(herbalist.getByTestId('tip-ring')).toBeVisible();
  await herbalist.tap();
  await expect(page.getByTestId('element-card')).toContainText('Herbalist');
  await expect(page.getByTestId('tip-ring')).toHaveCount(0);
});

test('a level’s feat is told before the fight, and sealed on the stage and the map', async ({ page }) => {
  await openLevel(page, 3, featLineUpOf(3));
  await page.getByTestId('menu').tap();
  await expect(page.getByRole('dialog').getByTestId('feat')).toContainText('Extra, for a seal:');
  await page.keyboard.press('Escape');
  await fight(page);
  await expect(page.getByTestId('feat-seal')).toBeVisible();
  await expect(page.getByTestId('tidings')).toContainText('Seal won:');
  await page.getByRole('link', { name: 'Map' }).tap();
  await expect(page.getByRole('img', { name: /^Feat done/ })).toHaveCount(1);
});

test('a fight of the first edition ends by its rules, and its line-up is fitted to the second', async ({
  page,
}) => {
  const army = solutionOf(5);
  await seedCampaign(page, campaignAt(5), { 'battle.fight': { id: 1, level: 5, army, counted: false } });
  await visit(page, 'battle/play/?level=5');
  await expect(page).toHaveTitle(/The Old Mine/);
  expect(await skipFight(page)).toBe('win');
  await expect(page.getByTestId('result')).toContainText('3 of 3 stars');
  await fromMore(page, 'Play again');
  await expect(page).toHaveTitle(/The Ambush/);
  await expectUnits(page, army.length);
  await page.getByTestId('fight').tap();
  await expect(page.getByTestId('pause')).toBeVisible();
});

test('a result has two buttons and More, which draws its picture', async ({ page }) => {
  await openFight(page, 1, WINS[1]);
  await skipFight(page);
  await expect(page.locator('main :is(a, button):visible')).toHaveText(['Next level', 'Map', 'More']);
  // The seal withdraws to the rim, and leaves the floor to the survivors.
  const shareCovered = async () => {
    const [seal, floor] = await Promise.all(
      ['stage-seal', 'arena'].map((id) => page.getByTestId(id).boundingBox()),
    );
    return (seal.y + seal.height - floor.y) / floor.height;
  };
  await expect.poll(shareCovered).toBeLessThan(0.05);
  await fromMore(page, 'Share a picture');
  const picture = page.getByRole('img', { name: /^Element War · Level 1.* · \d : 0 · left standing/ });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(500);
});

import { fightUnderWay, IN_CHAPTER_THREE } from './support/campaign-progress';
import { readRecord, seedSave } from './support/record';
import { expectStandard, LOOKS } from './support/standard';
import { counter, expect, saved, test, visit } from './support/test';

const WITH_FEATS = { 'battle.campaign': { ...IN_CHAPTER_THREE['battle.campaign'], feats: [3, 7] } };

const level = (page, id, role = 'link') => page.getByRole(role, { name: new RegExp(`^Level ${id} `) });

test('a new player has two open levels, and each lock says why', async ({ page }) => {
  await visit(page, 'battle/levels/');
  await expect(page.getByRole('link', { name: /^Level \d/ })).toHaveCount(2);
  await expect(page.getByRole('button', { name: /^Level \d/ })).toHaveCount(20);
  await expect(level(page, 1)).toContainText('Easier');
  await expect(page.getByRole('button', { name: 'Start again' })).toHaveCount(0);
  expect(await counter(page, 'balance-1')).toBe(1000);

  await level(page, 3, 'button').tap();
  await expect(page.locator('.refusal')).toHaveText('Clear “First Steps” first');
  await page.getByRole('button', { name: 'Free battle' }).tap();
  await expect(page.locator('.refusal')).toHaveText('Win levels 1 and 2');

  await level(page, 2).tap();
  await expect(page).toHaveURL(/battle\/play\/\?level=2$/);
});

test('the figures behind a stone are one size, however many they are', async ({ page }) => {
  await visit(page, 'battle/levels/');
  const widths = await page
    .locator('.stop:not(.grand) .figures > *')
    .evaluateAll((figures) => figures.map((figure) => figure.clientWidth));
  expect(new Set(widths)).toEqual(new Set([46]));
});

test('the map opens where the player is, by a link or a typed address, and after a rotation', async ({
  page,
}) => {
  await seedSave(page, IN_CHAPTER_THREE);
  await visit(page, 'battle/');
  await page.getByRole('link', { name: 'Continue' }).tap();
  await expect(level(page, 8)).toBeInViewport({ ratio: 1 });
  await visit(page, 'battle/levels/');
  await expect(level(page, 8)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('link', { name: 'Back' })).toBeInViewport();
  await expect(page.getByTestId('stars')).toBeInViewport();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.getByRole('heading', { name: 'The Southern Blaze' })).toBeInViewport({ ratio: 1 });
  await expect(level(page, 8)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(level(page, 8)).toBeInViewport({ ratio: 1 });

  await expect(level(page, 7)).toHaveAccessibleName(/Won in this run.*2 of 3 stars/);
  await expect(level(page, 9, 'button')).toHaveAccessibleName(/Win level 8 first/);
  expect(await counter(page, 'balance-3')).toBe(1400);
  expect(await counter(page, 'stars')).toBe(14);
});

test('the map shows the second edition’s foes, and a seal for each feat done', async ({ page }) => {
  await seedSave(page, WITH_FEATS);
  await visit(page, 'battle/levels/');
  await expect(page.getByRole('img', { name: /^Feat done/ })).toHaveCount(2);
  await expect(level(page, 7).getByRole('img', { name: /^Feat done: \w/ })).toBeVisible();
  // The firecracker's red.
  await expect(level(page, 7).locator('[fill="#e0432b"]')).toBeVisible();
});

test('starting again asks first, then resets that chapter alone and drops its fight', async ({ page }) => {
  await seedSave(page, { ...IN_CHAPTER_THREE, ...fightUnderWay(8) });
  await visit(page, 'battle/levels/');
  await expect(level(page, 8)).toContainText('Fight under way');
  const again = page.getByRole('button', { name: 'Start again The Southern Blaze' });

  await again.tap();
  await expect(page.getByRole('dialog')).toContainText('The fight under way is called off.');
  await page.getByRole('button', { name: 'Cancel' }).tap();
  expect(await counter(page, 'balance-3')).toBe(1400);

  await again.tap();
  await page.getByTestId('confirm').tap();
  await expect(level(page, 8, 'button')).toBeVisible();
  await expect(level(page, 7)).toBeInViewport();
  await saved(page);
  const { parts } = await readRecord(page);
  const before = IN_CHAPTER_THREE['battle.campaign'];
  expect(parts['battle.campaign']).toEqual({ ...before, runs: { 2: before.runs[2] } });
  expect(parts['battle.fight']).toBeNull();
});

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use(look);

    test('the map meets the standard: fresh', async ({ page }) => {
      await visit(page, 'battle/levels/');
      await page.locator('button.stop').first().tap();
      await expectStandard(page, 'map-fresh');
    });

    test('the map and its question meet the standard: progress', async ({ page }) => {
      await seedSave(page, { ...WITH_FEATS, ...fightUnderWay(8) });
      await visit(page, 'battle/levels/');
      await expectStandard(page, 'map-progress');
      await page
        .getByRole('button', { name: /Start again|重新开始/ })
        .last()
        .tap();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectStandard(page, 'map-again');
    });
  });
}

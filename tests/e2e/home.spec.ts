import { IN_CHAPTER_THREE } from './support/campaign-progress';
import { seedSave } from './support/record';
import { expectStandard, LOOKS, SIZES } from './support/standard';
import { counter, expect, saved, test, visit } from './support/test';

const PROGRESS = {
  ...IN_CHAPTER_THREE,
  coins: 12_340,
  'merge.made': [...'12345678st'],
  'merge.classic.best': 125_400,
};

test('the home screen leads to both games and the settings', async ({ page }) => {
  for (const [name, path] of [
    ['Merge Village', /\/merge\/$/],
    ['Element War', /\/battle\/$/],
    ['Settings', /\/settings\/$/],
  ]) {
    await visit(page, '');
    await page.getByRole('link', { name }).tap();
    await expect(page).toHaveURL(path);
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  }
});

test('one tap changes the language, and it stays changed', async ({ page }) => {
  await visit(page, '');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('合战');
  await page.getByRole('button', { name: '中文' }).tap();
  await expect(page).toHaveTitle('合战');
  await saved(page);
  await page.reload();
  await expect(page.getByRole('link', { name: '求合体' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await page.getByRole('button', { name: 'English' }).tap();
  await expect(page).toHaveTitle('Hezhan');
});

test('the doors show progress, and the village grows', async ({ page }) => {
  const village = page.getByRole('link', { name: 'Merge Village' });
  await visit(page, '');
  const atFirst = await village.locator('.figure').count();

  await seedSave(page, PROGRESS);
  await visit(page, '');
  await expect(village).toContainText('10 / 16 · Best 125,400');
  await expect(page.getByRole('link', { name: 'Element War' })).toContainText('14 / 66');
  expect(await counter(page, 'coins')).toBe(12_340);
  expect(await village.locator('.figure').count()).toBeGreaterThan(atFirst);
});

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use(look);

    for (const [name, parts] of Object.entries({ fresh: {}, progress: PROGRESS })) {
      test(`home meets the standard and never scrolls: ${name}`, async ({ page }) => {
        await seedSave(page, parts);
        await visit(page, '');
        await expectStandard(page, `home-${name}`);
        for (const size of SIZES) {
          await page.setViewportSize(size);
          await expect
            .poll(() => page.evaluate(() => document.documentElement.scrollHeight))
            .toBe(size.height);
        }
      });
    }
  });
}

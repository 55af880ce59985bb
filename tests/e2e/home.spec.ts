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

for (const [path, back, drawn, words] of [
  ['', 'settings/', '.figure', 'Five elements, one arena'],
  ['battle/', 'battle/story/', '.actions .drawing', 'Every element has its match'],
]) {
  test(`/${path} draws the player's progress when the save is read before the page is live`, async ({
    page,
  }) => {
    const drawings = () =>
      page.locator(`${drawn} path`).evaluateAll((paths) => paths.map((it) => it.outerHTML));
    await seedSave(page, PROGRESS);
    await visit(page, back);
    await page.getByRole('link', { name: 'Back', exact: true }).tap();
    await expect(page.locator(drawn).first()).toBeVisible();
    const expected = await drawings();

    // The script with the page's own words is held back until the save has been read.
    await page.addInitScript(() => {
      const { get } = IDBObjectStore.prototype;
      window.saveRead = new Promise((resolve) => {
        IDBObjectStore.prototype.get = function (key) {
          this.transaction.addEventListener('complete', () => resolve());
          return get.call(this, key);
        };
      });
    });
    await page.route('**/*.js', async (route) => {
      const response = await route.fetch();
      if ((await response.text()).includes(words)) await page.evaluate(() => window.saveRead);
      await route.fulfill({ response });
    });
    await visit(page, path);
    expect(await drawings()).toEqual(expected);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}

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

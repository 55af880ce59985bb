import { readFileSync } from 'node:fs';
import { botGame, openMerge, savedPart, tapCell } from './support/merge';
import { readRecord, seedSave, writeRecord } from './support/record';
import { expectStandard, LOOKS } from './support/standard';
import { button, expect, saved, test, visit } from './support/test';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1';
const root = (page) => page.locator('html');

test.describe('in a Chinese browser at night', () => {
  test.use({ locale: 'zh-TW', colorScheme: 'dark' });

  test('language and theme follow the browser until they are chosen, and then stay', async ({ page }) => {
    await visit(page, 'settings/');
    await expect(root(page)).toHaveAttribute('lang', 'zh-Hant');
    await expect(root(page)).toHaveAttribute('data-theme', 'dark');
    await expect(page).toHaveTitle('設定 · 合戰');
    await page.getByRole('radio', { name: 'English' }).check();
    await page.getByRole('radio', { name: 'Day' }).check();
    await page.getByRole('switch', { name: 'Music' }).uncheck();
    await saved(page);

    await visit(page, 'settings/');
    await expect(root(page)).toHaveAttribute('lang', 'en');
    await expect(root(page)).toHaveAttribute('data-theme', 'light');
    await expect(page).toHaveTitle('Settings · Hezhan');
    await expect(page.getByRole('switch', { name: 'Music' })).not.toBeChecked();
  });
});

test('the motion choice is kept, and so is a language that this version does not speak', async ({ page }) => {
  const settings = { language: 'tlh', theme: 'auto', music: true, effects: true, vibration: true };
  await seedSave(page, { settings });
  await visit(page, 'settings/');
  const choice = (group, name) => page.getByRole('group', { name: group }).getByRole('radio', { name });
  await expect(choice('Language', 'Automatic')).toBeChecked();
  await expect(choice('Motion', 'Automatic')).toBeChecked();
  await choice('Motion', 'Reduced').check();
  await saved(page);
  await visit(page, 'settings/');
  await expect(choice('Motion', 'Reduced')).toBeChecked();
  expect((await readRecord(page)).parts.settings).toEqual({ ...settings, motion: 'reduced' });
});

test('the browser is asked to keep the storage only once there is progress', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await seedSave(page, savedPart(botGame('classic', 5, 0).game));
  await openMerge(page);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  for (const cell of botGame('classic', 5, 20).cells) await tapCell(page, cell);
  await page.waitForFunction(() => window.asked);
});

test('installing is offered at home and not in play, and “not now” is remembered', async ({ page }) => {
  const browserOffers = () =>
    page.evaluate(() =>
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.prompted = true) }),
      ),
    );
  await seedSave(page, { coins: 5 });
  await openMerge(page);
  await browserOffers();
  await expect(button(page, 'Install')).toHaveCount(0);

  await visit(page, './');
  await browserOffers();
  await button(page, 'Install').tap();
  await page.waitForFunction(() => window.prompted);
  await browserOffers();
  await button(page, 'Not now').tap();
  await saved(page);

  await visit(page, 'settings/');
  await browserOffers();
  await expect(button(page, 'Install')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).tap();
  await expect(page).toHaveTitle('Hezhan');
  await expect(button(page, 'Install')).toHaveCount(0);
});

test('an error in a handler shows a way home', async ({ page, faults, site }) => {
  await visit(page, 'settings/');
  await page.evaluate(() => (URL.createObjectURL = () => null.broken));
  await button(page, 'Save a file').tap();
  await expect(page.getByText('Something went wrong')).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(page).toHaveURL(site.url);
  expect(faults.splice(0)).toHaveLength(1);
});

test('an error while drawing shows a way home', async ({ page, site }) => {
  await visit(page, './');
  await page.evaluate(() => (Date.prototype.getFullYear = () => null.broken));
  await page.getByRole('link', { name: /Merge Village/ }).tap();
  await expect(page.getByText('Something went wrong')).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(page).toHaveURL(site.url);
  await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: IPHONE });

  test('the offer gives the steps, and says how to carry progress over', async ({ page }) => {
    await seedSave(page, { coins: 5 });
    await visit(page, './');
    await button(page, 'Install').tap();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
    await expect(page.getByRole('dialog')).toContainText('cannot see the browser’s progress');
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page).toHaveTitle('Hezhan');
  });
});

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use({ ...look, userAgent: IPHONE });
    const tapNamed = (page, name) => page.getByRole('button', { name }).tap();

    test('the settings and their dialogs meet the standard', async ({ page }) => {
      await seedSave(page, { coins: 5, beforeRestore: { coins: 12345, 'merge.classic.best': 123456 } });
      await visit(page, 'settings/');
      await expectStandard(page, 'settings');
      await tapNamed(page, /Erase progress|清除进度/);
      await expectStandard(page, 'erase');
      await tapNamed(page, /Cancel|取消/);
      await tapNamed(page, /Restore a backup|恢复备份/);
      await expectStandard(page, 'restore');
      const buffer = readFileSync('tests/fixtures/saves/format-1.backup.json');
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
      await expect(page.getByRole('table')).toBeVisible();
      await expectStandard(page, 'restore-preview');
    });

    test('the notices meet the standard', async ({ page }) => {
      await seedSave(page, { coins: 5, 'merge.made': 'damaged' });
      await visit(page, './');
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectStandard(page, 'recovered');
      await page.keyboard.press('Escape');
      await expectStandard(page, 'install-offer');
      await tapNamed(page, /^(Install|安装)$/);
      await expectStandard(page, 'install-steps');

      await writeRecord(page, { format: 99, parts: {} });
      for (const game of ['battle/play/?level=1', 'merge/play/']) {
        await page.goto(game);
        await expect(page.getByRole('alert')).toBeVisible();
        await expectStandard(page, `not-saving-${game.split('/')[0]}`);
      }
      await page.getByRole('alert').getByRole('button').tap();
      await expectStandard(page, 'not-saving-advice');
    });
  });
}

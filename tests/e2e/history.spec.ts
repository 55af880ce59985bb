import { encodeGame } from '../../src/lib/merge/link';
import { botGame, cell, openMerge, playable } from './support/merge';
import { button, expect, saved, test, visit } from './support/test';

const code = (seed) => encodeGame(botGame('classic', seed, 12).game).value;
const link = (page, name) => page.getByRole('link', { name, exact: true });
const heading = (page) => page.getByRole('heading', { level: 1 });
const dialog = (page) => page.getByRole('dialog');

async function openMenu(page) {
  await button(page, 'Menu').tap();
  await expect(dialog(page)).toBeVisible();
}

async function expectBoard(page, address) {
  await expect(cell(page, 1)).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
  await expect(page).toHaveURL(address);
}

test('Back and Forward pass between a game and each screen that its menu leads to', async ({ page }) => {
  await openMerge(page, 'merge/play/?mode=endless');
  const game = page.url();
  for (const [name, path] of [
    ['Settings', /settings\/$/],
    ['How to play', /merge\/rules\/$/],
  ]) {
    await openMenu(page);
    await link(page, name).tap();
    await expect(heading(page)).toHaveText(name);
    await page.goBack();
    await expectBoard(page, game);
    await page.goForward();
    await expect(heading(page)).toHaveText(name);
    await expect(page).toHaveURL(path);
    await page.goBack();
    await expectBoard(page, game);
  }
});

test('the arrow of Settings returns to the game, even after a reload', async ({ page }) => {
  await openMerge(page, 'merge/play/?mode=cats');
  const game = page.url();
  await openMenu(page);
  await link(page, 'Settings').tap();
  await expect(heading(page)).toHaveText('Settings');
  await page.reload();
  await saved(page);
  await link(page, 'Back').tap();
  await expectBoard(page, game);
});

test('a dialog keeps the code in the address, and Back closes it', async ({ page }) => {
  await openMerge(page, `merge/play/#${code(5)}`);
  const game = page.url();
  await openMenu(page);
  await expect(page).toHaveURL(game);
  await page.goBack();
  await expectBoard(page, game);
});

for (const [name, path, open] of [
  ['a play', 'merge/play/', 'Menu'],
  ['a scrolling', 'settings/', 'Erase progress'],
]) {
  test(`a reload with a dialog open on ${name} page leaves no idle Back`, async ({ page, site }) => {
    await visit(page, '');
    await visit(page, path);
    await button(page, open).tap();
    await expect(dialog(page)).toBeVisible();
    await page.reload();
    await saved(page);
    await page.waitForFunction(() => !history.state.layers);
    await page.goBack();
    await expect(page).toHaveURL(site.url);
    await expect(heading(page)).toContainText('合战');
  });
}

test('Back from a pasted link shows the start screen', async ({ page }) => {
  await visit(page, 'merge/');
  await button(page, 'Open a shared link').tap();
  await page.getByRole('textbox').fill(code(5));
  await button(page, 'Open').tap();
  await expect(page.getByTestId('score')).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toHaveText('Merge Village');
  await expect(page.getByTestId('problem')).toHaveCount(0);
  await expect(dialog(page)).toHaveCount(0);
});

test('a code typed over another is a screen of its own in the history', async ({ page }) => {
  const scores = [5, 6].map((seed) => String(botGame('classic', seed, 12).game.score));
  expect(scores[0]).not.toBe(scores[1]);
  const expectScore = (score) => expect(page.getByTestId('score')).toHaveAttribute('data-value', score);
  await visit(page, `merge/shared/#${code(5)}`);
  await page.goto(`merge/shared/#${code(6)}`);
  await expectScore(scores[1]);
  await link(page, 'Back').tap();
  await expect(heading(page)).toHaveText('Merge Village');
  await page.goBack();
  await expectScore(scores[1]);
  await page.goBack();
  await expectScore(scores[0]);
});

test('an address that was damaged on its way opens its game', async ({ page }) => {
  await page.goto(`merge/shared/%23${code(5)}`);
  await expect(page.getByTestId('score')).toBeVisible();
  await page.goto('merge/play/)');
  await playable(page);
});

test('an unknown address in Chinese is quoted in Chinese', async ({ page }) => {
  await visit(page, '合战');
  await expect(page.getByTestId('problem')).toContainText('“/合战');
});

import { ALL_PIECES } from '../../src/lib/merge/content';
import { BUILDINGS } from '../../src/lib/village/buildings';
import links from '../fixtures/merge-links.json' with { type: 'json' };
import { botGame, cell, playable, savedPart } from './support/merge';
import { readRecord, seedSave } from './support/record';
import { button, counter, expect, test, visit } from './support/test';

const [LINK] = links;
const position = (page) => page.getByTestId('position');

test('the village stands at every stage of its growth', async ({ page }) => {
  const order = BUILDINGS.map(({ id }) => id);
  const scene = page.getByTestId('village-scene');
  for (let count = 0; count <= order.length; count += 2) {
    await seedSave(page, { 'village.built': order.slice(0, count) });
    await visit(page, 'merge/');
    await expect(scene).toBeVisible();
    await expect(scene.locator('[data-role="building"]')).toHaveCount(count);
  }
});

test('the welcome screen leads to each mode, and shows a game under way', async ({ page }) => {
  const { game } = botGame('classic', 21, 12);
  await seedSave(page, savedPart(game));
  await visit(page, 'merge/');
  await expect(page.getByTestId('way-in')).toContainText(game.score.toLocaleString('en'));
  for (const mode of ['endless', 'daily', 'cats']) {
    await page.locator(`[data-mode="${mode}"]`).tap();
    await expect(page.getByTestId('goal')).toContainText(mode, { ignoreCase: true });
    await page.goBack();
  }
  await page.getByRole('link', { name: 'Continue' }).tap();
  await playable(page);
  expect(await counter(page, 'score')).toBe(game.score);
});

test('an example on the rules page plays at a tap', async ({ page }) => {
  await visit(page, 'merge/rules/');
  const example = button(page, 'Play the example: Three alike merge +5 +20');
  const standing = example.locator('[data-actor]:visible');
  await expect(standing).toHaveCount(2);
  await expect(example).toHaveText('+5 +20');
  await example.tap();
  await expect(standing).toHaveCount(1);
  await expect(standing).toHaveAttribute('data-actor', '2');
});

test('the picture book shows what has been made, and how to come by the rest', async ({ page }) => {
  await seedSave(page, { 'merge.made': ['1', '2'] });
  await visit(page, 'merge/book/');
  await expect(page.locator('[data-found="true"]')).toHaveCount(2);
  await expect(page.locator('[data-found="false"]')).toHaveCount(ALL_PIECES.length - 2);
  await expect(page.locator('[data-piece="3"]')).toContainText('Bush × 3');
});

test('a link opened in a fresh profile can be watched, stepped and tried, and saves nothing', async ({
  page,
}) => {
  await visit(page, `merge/shared/#${LINK.code}`);
  expect(await counter(page, 'score')).toBe(LINK.score);
  await button(page, 'Watch').tap();
  await expect(position(page)).toContainText(/Step [1-9] of/);
  await page.getByRole('slider').fill('20');
  await button(page, 'Step on').tap();
  await expect(position(page)).toHaveAttribute('data-move', '21');

  await page.getByRole('link', { name: 'Try this board' }).tap();
  await expect(cell(page, 35)).toBeVisible();
  await expect(page.getByTestId('goal')).toContainText(LINK.score.toLocaleString('en'));
  expect(await readRecord(page)).toBeUndefined();
});

test('a pasted message opens its game, and a cut one says so', async ({ page }) => {
  await visit(page, 'merge/');
  await button(page, 'Open a shared link').tap();
  await page.getByRole('textbox').fill(LINK.code.slice(0, -9));
  await button(page, 'Open').tap();
  await expect(page.getByRole('dialog')).toContainText('cut short');
  await page.getByRole('textbox').fill(`Beat this: “${LINK.code.replace(/.{50}/g, '$& \n')}” good luck`);
  await button(page, 'Open').tap();
  await expect(page.getByTestId('score')).toHaveAttribute('data-value', `${LINK.score}`);
});

test('a bad link is refused with its cause, and a way home', async ({ page }) => {
  for (const [code, cause] of [
    ['', 'no game code'],
    [LINK.code.slice(0, -9), 'cut short'],
    [`${LINK.code.slice(0, 40)}00${LINK.code.slice(42)}`, 'changed on its way'],
    [LINK.code.repeat(100), 'over the limit'],
  ]) {
    await visit(page, `merge/shared/#${code}`);
    await expect(page.getByTestId('problem')).toContainText(cause);
    await expect(page.locator('[data-testid="problem"] a[href="/"]')).toBeVisible();
  }
});

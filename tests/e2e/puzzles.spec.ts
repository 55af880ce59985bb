import { solve } from '../../src/lib/merge/bot/solver';
import { BOOKS, startPuzzle } from '../../src/lib/merge/puzzles';
import { boardOf, cell, hand, openMerge, reloadMerge, result, status, tapCell } from './support/merge';
import { seedSave } from './support/record';
import { expectStandard } from './support/standard';
import { button, counter, doubleTap, expect, saved, test, visit } from './support/test';

const addressOf = (id) => `merge/puzzles/?puzzle=${id}`;
const entry = (page, id) => page.locator(`[data-puzzle="${id}"]`);
const pointed = (page) => page.locator('[data-mark="pointed"]');
const openEveryBook = (page) =>
  seedSave(page, { 'village.built': BOOKS.slice(1).map(({ opensWith }) => opensWith) });

test('a new player finds the puzzles, skips ahead, and is paid once', async ({ page }) => {
  await visit(page, 'merge/');
  await page.getByRole('link', { name: 'Puzzles' }).tap();
  await entry(page, 'ripple').tap();
  await expect(page.getByTestId('goal')).toContainText('Make a chain of 2');
  const [{ cell: answer }] = solve(startPuzzle('ripple'));
  await doubleTap(page, cell(page, answer));
  await expect(result(page)).toContainText('10 coins earned');
  await reloadMerge(page);
  await expect(result(page)).toContainText('Not a step wasted');
  await expectStandard(page, 'puzzle-solved');

  await button(page, 'Again').tap();
  await tapCell(page, answer);
  await expect(result(page)).toContainText('In 1 step');
  await expect(result(page)).not.toContainText('earned');
  await page.getByTestId('next').tap();
  await expect(page).toHaveURL(/puzzle=plate$/);
  await expect(page.getByRole('link', { name: 'All the puzzles' })).toBeVisible();
  await page.goBack();
  await expect(entry(page, 'ripple').getByRole('img', { name: 'solved in the fewest steps' })).toBeVisible();
  await saved(page);
  expect(await counter(page, 'coins')).toBe(10);
  await expectStandard(page, 'puzzle-book');
});

test('the hint says when there is no way, and after an undo leads to the goal', async ({ page }) => {
  await openMerge(page, addressOf('landing'));
  const start = await boardOf(page);
  await tapCell(page, 1);
  await expect(hand(page)).toHaveAttribute('data-piece', '2');
  await reloadMerge(page);
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('There is no way from here');
  await expect(pointed(page)).toHaveCount(0);
  await tapCell(page, 9);
  await expect(status(page)).toContainText('Undo, or start again');
  await button(page, 'Undo').tap();
  await expect(page.getByTestId('steps')).toHaveAttribute('data-value', '1');
  await button(page, 'Restart').tap();
  await expect.poll(() => boardOf(page)).toBe(start);

  for (const move of solve(startPuzzle('landing'))) {
    await button(page, 'Hint').tap();
    await expect(pointed(page)).toHaveAttribute('data-at', `${move.cell}`);
    await tapCell(page, move.cell);
  }
  await expect(result(page)).toContainText('Not a step wasted');
});

test('an unknown or locked puzzle says so, and its building opens it', async ({ page }) => {
  await visit(page, addressOf('moon'));
  await expect(page.getByTestId('problem')).toContainText('No puzzle is called “moon”');
  await visit(page, 'merge/puzzles/?book=moon');
  await expect(page.getByTestId('problem')).toContainText('No book of puzzles is called “moon”');
  await visit(page, addressOf('stones'));
  await expect(page.getByTestId('problem')).toContainText('is in The Garden');
  await expect(page.getByTestId('opens-with')).toHaveAttribute('href', /plot=reading-hut/);
  await page.getByRole('link', { name: 'All the puzzles' }).tap();
  await page.locator('[data-book="garden"]').tap();
  await expect(page.getByTestId('book')).toContainText('still tied shut');
  await expect(entry(page, 'stones')).toHaveCount(0);

  await seedSave(page, { 'village.built': ['reading-hut'] });
  await openMerge(page, addressOf('stones'));
  await expect(page.getByTestId('queue').getByRole('listitem')).toHaveCount(3);
});

test.describe('in Chinese, in the dark', () => {
  test.use({ locale: 'zh-CN', colorScheme: 'dark' });

  test('the tallest board and the widest fit every screen', async ({ page }) => {
    await openEveryBook(page);
    for (const id of ['crossroads', 'carousel']) {
      await openMerge(page, addressOf(id));
      await expectStandard(page, `puzzle-${id}`);
    }
  });
});

// What the screens of Merge Village say is so.
import { encodeGame } from '../../src/lib/merge/link';
import { newGame, timeline } from '../../src/lib/merge/rules';
import { after, buy, PLATE_TAP } from '../unit/merge/games';
import {
  almostOver,
  boardOf,
  botGame,
  carelessGame,
  cell,
  hand,
  openMerge,
  playable,
  playMoves,
  practice,
  result,
  savedPart,
  status,
  tapCell,
} from './support/merge';
import { readRecord, seedSave } from './support/record';
import { button, counter, expect, saved, test, visit } from './support/test';

const ring = (page) => page.locator('[data-mark="pointed"]');
const tile = (page, mode) => page.locator(`[data-mode="${mode}"]`);
const firstTry = (game, day) => ({ ...savedPart(game), 'merge.days': { [day]: game.score } });

test('yesterday’s unfinished daily is named as that, and leads on to today’s', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 2, 12));
  await seedSave(page, firstTry(almostOver(botGame('daily', 20270301).game), '2027-03-01'));
  await visit(page, 'merge/');
  await expect(tile(page, 'daily').locator('time')).toHaveText('Mar 1');
  await expect(tile(page, 'daily')).toContainText('1 Mar unfinished');
  await tile(page, 'daily').tap();
  await expect(page.getByTestId('stakes')).toContainText(/1 Mar.*then play today’s/s);
  await playMoves(page);
  await expect(page.getByTestId('result')).toContainText('the board of 1 Mar. Play today’s too');
  await page.reload();
  await button(page, 'Today’s board').tap();
  await expect(result(page)).toBeHidden();
  expect(await boardOf(page)).toBe(newGame('daily', 20270302).board.join(''));
  await playMoves(page, 1);
  await page.goBack();
  await expect(tile(page, 'daily')).toContainText(/Mar 2.*2-day streak/s);
});

test('a daily link from a later time zone says when it opens, and the daily leads back to it', async ({
  page,
}) => {
  const { game } = botGame('daily', 20261231, 20);
  await page.clock.setFixedTime(new Date(2026, 11, 30, 22));
  await visit(page, `merge/shared/#${encodeGame(game).value}`);
  await expect(page.getByRole('heading')).toHaveText('Not open yet');
  await expect(page.getByTestId('problem')).toContainText(/31 Dec 2026.*opens on that day/);
  await expect(page.getByRole('link', { name: 'Play the daily board' })).toHaveCount(0);
  await saved(page);

  await page.clock.setFixedTime(new Date(2026, 11, 31, 9));
  await visit(page, 'merge/');
  const challenge = page.getByRole('link', { name: 'your friend’s challenge' });
  await expect(challenge).toHaveCount(0);
  await tile(page, 'daily').tap();
  await playable(page);
  await playMoves(page);
  await expect(challenge).toBeVisible();
  await button(page, 'More').tap();
  await page.getByRole('link', { name: 'Leave' }).tap();
  await expect(tile(page, 'daily')).toContainText('Done');
  await challenge.tap();
  await expect(page.getByTestId('score')).toHaveAttribute('data-value', `${game.score}`);
  await page.goBack();
  await expect(tile(page, 'daily')).toBeVisible();
  await expect(challenge).toHaveCount(0);
});

test('an undone move is no best score', async ({ page }) => {
  const { game } = botGame('classic', 21, 13);
  await seedSave(page, { ...savedPart(game), 'merge.classic.best': game.score });
  await openMerge(page);
  await playMoves(page, 1);
  expect(await counter(page, 'score')).toBeGreaterThan(game.score);
  await button(page, 'Undo').tap();
  await saved(page);
  await visit(page, 'merge/');
  await expect(page.getByTestId('way-in').getByText(/^Best/)).toHaveText(
    `Best ${game.score.toLocaleString('en')}`,
  );
});

test('a shared score says that it used the shop, and its replay names the moves that cost no step', async ({
  page,
}) => {
  const start = newGame('classic', 21);
  const { game } = after(start, buy('2'), start.board.lastIndexOf('.'), PLATE_TAP, buy('3'));
  await visit(page, `merge/shared/#${encodeGame(game).value}`);
  await expect(page.getByText('With 2 pieces from the shop')).toBeVisible();
  const labels = ['0 of 1', '0 of 1 · shop', '1 of 1', '1 of 1 · plate', '1 of 1 · shop'];
  for (const [move, label] of labels.entries()) {
    await page.getByRole('slider').fill(`${move}`);
    await expect(page.getByTestId('position').getByText(/^Step/)).toHaveText(`Step ${label}`);
  }
  await page.getByRole('link', { name: 'Try this board' }).tap();
  await playable(page);
  await playMoves(page);
  await expect(page.getByTestId('result')).toContainText('They bought 2 pieces');
});

test('the replay counts one step at a time past a better move', async ({ page }) => {
  const game = carelessGame();
  const games = timeline(game);
  await seedSave(page, savedPart(game));
  await openMerge(page, 'merge/play/?show=review');
  await expect(page.locator('[data-mark="better"]')).toBeVisible();
  const position = page.getByTestId('position');
  const at = Number(await position.getAttribute('data-move'));
  for (const move of [at - 1, at, at + 1]) {
    await page.getByRole('slider').fill(`${move}`);
    await expect(position).toContainText(`Step ${games[move].turns} of`);
  }
});

test('the cat tip rings a cell that can be played', async ({ page }) => {
  const { game } = botGame('classic', 21, 14);
  await seedSave(page, { ...savedPart(game), 'merge.lessons': ['place', 'merge', 'plate'] });
  await openMerge(page);
  await expect(status(page)).toContainText('Cats wander');
  await tapCell(page, await ring(page).getAttribute('data-at'));
  expect(await counter(page, 'steps')).toBe(game.steps - 1);
});

test('when no cell takes the hand, the advice is to swap with the plate', async ({ page }) => {
  await openMerge(page, practice('b12121/343434/121212/343434/121212/34343. 5 150'));
  await tapCell(page, 35);
  await expect(status(page)).toHaveText('The board is full. Swap with the plate to use its bomb.');
  await tapCell(page, 20);
  await expect(status(page)).toHaveText('The board is full. Swap with the plate to use its bomb.');
  await expect(ring(page)).toHaveAttribute('data-at', '0');
  await tapCell(page, 0);
  await expect(hand(page)).toHaveAttribute('data-piece', 'b');

  await openMerge(page, practice('....../....../....../....../....../...... b 9'));
  await cell(page, 20).tap();
  await expect(status(page)).toContainText('Swap with the plate');
});

test('a saved game of an unknown ruleset is left as it is, with the newer-version alert', async ({
  page,
}) => {
  const stored = { ...savedPart(newGame('classic', 1))['merge.classic'], ruleset: 'marsh-9', log: '!!' };
  await seedSave(page, { 'merge.classic': stored });
  await page.goto('merge/play/');
  await expect(page.getByRole('alert')).toContainText('from a newer');
  expect((await readRecord(page)).parts['merge.classic']).toEqual(stored);
});

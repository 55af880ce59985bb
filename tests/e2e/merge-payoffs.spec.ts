// Great moves and results are played on the board.
import sharp from 'sharp';
import { timeline } from '../../src/lib/merge/rules';
import { botGame, cell, fromMore, openMerge, practice, result, savedPart, tapCell } from './support/merge';
import { seedSave } from './support/record';
import { button, counter, expect, test } from './support/test';

const { game: FINISHED, cells: MOVES } = botGame('classic', 21);

test('a palace gets its chain count, seal and fireworks as the score rolls up, and the next tap still counts', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await openMerge(page, practice('....../.55.../..66../....../....../...... 5 9'));
  await page.clock.pauseAt(600_000);
  await cell(page, 13).tap();
  await page.clock.runFor(750);
  await expect(page.getByTestId('chain')).toHaveText('2 in a chain!');
  await expect(page.getByTestId('seal')).toHaveText('Palace');
  await expect(page.getByTestId('fireworks')).toBeAttached();
  const written = page.getByTestId('score').locator('b');
  const rolling = Number((await written.textContent()).replace(',', ''));
  expect(rolling).toBeGreaterThan(0);
  expect(rolling).toBeLessThan(26_500);

  const under = await page.getByTestId('seal').boundingBox();
  await page.touchscreen.tap(under.x + under.width / 2, under.y + under.height / 2);
  expect(await counter(page, 'steps')).toBe(7);
  await page.clock.runFor(4000);
  await expect(written).toHaveText((await counter(page, 'score')).toLocaleString('en'));
  await expect(page.getByTestId('fireworks')).toHaveCount(0);
});

test('a star is stamped by the move that earns it', async ({ page }) => {
  const games = timeline(FINISHED);
  const last = games.findIndex(({ score }) => score >= 10_000) - 1;
  await seedSave(page, savedPart(games[last]));
  await openMerge(page);
  const stars = page.getByTestId('goal').getByRole('img');
  await expect(stars).toHaveAccessibleName('0 of 3 stars');
  await tapCell(page, MOVES[last]);
  await expect(stars).toHaveAccessibleName('1 of 3 stars');
  await expect(stars.locator('.stamped')).toHaveCount(1);
});

test('a result leaves the board in view, offers three buttons, and makes a picture of it', async ({
  page,
}) => {
  await seedSave(page, savedPart(FINISHED));
  await openMerge(page);
  await expect(page.getByTestId('verdict')).toHaveText('Best');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('main .button')).toHaveText(['Play again', 'Leave', 'More']);
  const [board, panel] = await Promise.all(
    [page.locator('.board'), result(page)].map((it) => it.boundingBox()),
  );
  expect(board.y + board.height).toBeLessThanOrEqual(panel.y);

  await fromMore(page, 'Share a picture');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the picture').tap(),
  ]);
  // The picture’s frame has the mean colour of the board on screen.
  await page.reload();
  await expect(result(page)).toBeVisible();
  // The finale's seal and lanterns lie over the board, and are no part of it.
  await page.locator('.overlay').evaluateAll((sheets) => sheets.forEach((sheet) => (sheet.hidden = true)));
  const meanOf = async (image) => [...(await image.resize(1, 1).removeAlpha().raw().toBuffer())];
  const drawn = await meanOf(
    sharp(await download.path()).extract({ left: 130, top: 300, width: 820, height: 820 }),
  );
  const shown = await meanOf(sharp(await page.locator('.scene').screenshot()));
  drawn.forEach((channel, i) => expect(Math.abs(channel - shown[i])).toBeLessThan(8));
});

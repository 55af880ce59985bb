import { newGame } from '../../src/lib/merge/rules';
import {
  boardOf,
  botGame,
  cell,
  hand,
  openMerge,
  playable,
  playMoves,
  practice,
  reloadMerge,
  result,
  savedPart,
  seen,
  status,
  tapCell,
} from './support/merge';
import { readRecord, seedSave } from './support/record';
import { button, counter, expect, saved, test, visit } from './support/test';

test('a game played by touch ends on its result, pays its coins, and survives a reload', async ({ page }) => {
  await openMerge(page);
  expect(await counter(page, 'steps')).toBe(150);
  await playMoves(page);
  await expect(result(page)).toBeVisible();
  const end = await seen(page);
  expect(end.coins).toBe(Math.floor(end.score / 100));
  await expect(result(page)).toContainText(end.score.toLocaleString('en'));
  await expect(result(page).getByRole('heading')).toHaveText(/^(No steps left|The board is full)$/);
  await expect(result(page)).toContainText(`earn you ${end.coins} coin`);
  await expect(result(page)).not.toContainText('old best');

  await reloadMerge(page);
  await expect(result(page)).toBeVisible();
  expect(await seen(page)).toEqual(end);
  await page.goBack();
  await button(page, 'See the result').tap();
  await page.getByRole('link', { name: 'Leave' }).tap();
  await expect(page).toHaveURL(/merge\/$/);

  await page.locator('a[href$="/merge/play/"]').first().tap();
  await playable(page);
  expect(await seen(page)).toMatchObject({ score: 0, steps: 150, coins: end.coins });
});

test('a reload in mid-game gives the same board, hand and coins, even before the first move', async ({
  page,
}) => {
  await seedSave(page, { coins: 12 });
  await openMerge(page);
  for (const moves of [0, 12]) {
    await playMoves(page, moves);
    const before = await seen(page);
    expect(before.steps).toBe(150 - moves);
    await reloadMerge(page);
    expect(await seen(page)).toEqual(before);
  }
});

test('a restart asks first', async ({ page }) => {
  await openMerge(page);
  await playMoves(page, 2);
  await button(page, 'Restart').tap();
  await button(page, 'Cancel').tap();
  expect(await counter(page, 'steps')).toBe(148);
  await button(page, 'Restart').tap();
  await page.getByTestId('confirm').tap();
  expect(await seen(page)).toMatchObject({ score: 0, steps: 150 });
});

for (const [ending, title, position] of [
  ['steps', 'No steps left', '....../....../....../....../....../...... 1 1'],
  ['full', 'The board is full', '..xxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx/xxxxxx 1 9'],
]) {
  test(`the result names the ending: ${ending}`, async ({ page }) => {
    await openMerge(page, practice(position));
    await tapCell(page, 1);
    await expect(page.getByRole('region', { name: title })).toBeVisible();
    await button(page, 'Play again').tap();
    await expect(cell(page, 1)).toHaveAttribute('data-piece', '.');
  });
}

test('a refused tap changes nothing, and one line says why', async ({ page }) => {
  await openMerge(page, practice('b...../.x..../....../....../....../...... 1 9'));
  const before = await seen(page);
  await tapCell(page, 7);
  await expect(status(page)).toContainText('taken');
  expect(await seen(page)).toEqual(before);
  await tapCell(page, 0);
  await expect(hand(page)).toHaveAttribute('data-piece', 'b');
  await tapCell(page, 8);
  await expect(status(page)).toContainText('A bomb needs');
  expect(await counter(page, 'steps')).toBe(9);
});

test('a practice position merges in a chain, pays nothing and leaves the save alone', async ({ page }) => {
  await seedSave(page, { coins: 3, ...savedPart(botGame('classic', 1, 5).game) });
  await openMerge(page, practice('....../.33.../..44../....../....../...... 3 9'));
  // The seal is soon gone, so every frame is watched for it.
  await Promise.all([
    page.waitForFunction(() => document.querySelector('[data-testid="seal"]')?.textContent.includes('Manor')),
    tapCell(page, 13),
  ]);
  expect(await seen(page)).toMatchObject({
    board: `${'.'.repeat(13)}5${'.'.repeat(22)}`,
    score: 2100,
    coins: 3,
  });
  await saved(page);
  expect((await readRecord(page)).stamp).toBe('seeded');
});

for (const [locale, ...causes] of [
  ['en-GB', 'no mode called “<b>zen”', '“?” in row 2 is not a piece', 'cut short'],
  ['zh-CN', '没有“<b>zen”这种模式', '第 2 行的“?”不是棋子', '链接'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test('a bad mode, position or link is named, with a way home', async ({ page }) => {
      const paths = [
        'merge/play/?mode=<b>zen',
        practice('....../..?.../....../....../....../...... 1 9'),
        'merge/play/#hzm1',
      ];
      for (const [i, path] of paths.entries()) {
        await visit(page, path);
        await expect(page.getByTestId('problem')).toContainText(causes[i]);
        await expect(page.locator('[data-testid="problem"] a[href="/"]')).toBeVisible();
      }
      await page.locator('a[href="/merge/play/"]').tap();
      await expect(page.locator('[data-cell]')).toHaveCount(36);
    });
  });
}

test('the page holds no cell that cannot yet be tapped', async ({ request }) => {
  const html = await (await request.get('merge/play/')).text();
  expect(html).toContain('<body');
  expect(html).not.toContain('data-cell');
});

test('the board still plays and saves when the rest of the screen cannot be fetched', async ({ page }) => {
  const { game, cells } = botGame('classic', 3, 3);
  await seedSave(page, savedPart(newGame('classic', 3)));
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes('Cats wander') ? route.abort() : route.fulfill({ response }));
  });
  const notLoaded = page.getByRole('button', { name: /did not load/ });
  await visit(page, 'merge/play/');
  await expect(notLoaded).toBeVisible();
  for (const index of cells) await tapCell(page, index);

  // The file stays out of reach for this: once it can be had, a first load may reload itself.
  await saved(page);
  await page.reload();
  await expect(notLoaded).toBeVisible();
  expect(await boardOf(page)).toBe(game.board.join(''));

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await playable(page);
  await expect(notLoaded).toBeHidden();
  expect(await boardOf(page)).toBe(game.board.join(''));
});

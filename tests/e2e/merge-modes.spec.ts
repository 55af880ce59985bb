import { encodeGame } from '../../src/lib/merge/link';
import { newGame } from '../../src/lib/merge/rules';
import {
  boardOf,
  botGame,
  carelessGame,
  cell,
  fromMore,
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
import { serveSite } from './support/site';
import { button, counter, expect, saved, test, visit } from './support/test';

const PAIR = practice('1...../.33.../....../....../....../...... 3 9');
const pointed = (page) => page.locator('[data-mark="pointed"]');

async function restart(page) {
  await button(page, 'Restart').tap();
  await page.getByTestId('confirm').tap();
}

test('each mode keeps its own game', async ({ page }) => {
  const left = {};
  for (const [i, mode] of ['classic', 'endless', 'daily', 'cats'].entries()) {
    await openMerge(page, `merge/play/?mode=${mode}`);
    await expect(page.getByTestId('goal')).toContainText(mode, { ignoreCase: true });
    await playMoves(page, i + 1);
    await expect(page.getByTestId('steps')).toContainText(mode === 'endless' ? '∞' : `${149 - i}`);
    await expect(page.getByTestId('shop')).toHaveCount(mode === 'daily' ? 0 : 1);
    left[mode] = await boardOf(page);
    await saved(page);
  }
  for (const [mode, board] of Object.entries(left)) {
    await openMerge(page, `merge/play/?mode=${mode}`);
    expect(await boardOf(page)).toBe(board);
  }
});

test('the shop sells for coins, refuses without them, and undo refunds after a reload', async ({ page }) => {
  await seedSave(page, { coins: 50 });
  await openMerge(page);
  const before = await seen(page);
  await button(page, 'Shop').tap();
  await page.getByTestId('buy-r').tap({ force: true });
  await expect(page.getByRole('dialog')).toContainText('Not enough coins');
  expect(await seen(page)).toEqual(before);

  await page.getByTestId('buy-b').tap();
  await expect(hand(page).getByRole('img', { name: /^Next/ })).toBeVisible();
  expect(await seen(page)).toEqual({ ...before, hand: 'b', coins: 10 });

  await reloadMerge(page);
  await button(page, 'Undo').tap();
  expect(await seen(page)).toEqual(before);
  await page.keyboard.press('s');
  await expect(page.getByTestId('buy-b')).toContainText('2 left');
});

test('only the daily’s first try counts, and a link to it waits until a restart has ended that', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  const { game, cells } = botGame('daily', 20270301, 12);
  const link = `merge/play/#${encodeGame(game).value}`;
  const playTheBotsMoves = async () => {
    for (const index of cells) await tapCell(page, index);
    expect(await counter(page, 'score')).toBe(game.score);
  };
  await openMerge(page, 'merge/play/?mode=daily');
  await playTheBotsMoves();
  await page.keyboard.press('u');
  await expect(status(page)).toContainText('no undo');
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('no hints');
  await saved(page);

  for (const path of [link.replace('play', 'shared'), link]) {
    await visit(page, path);
    await expect(page.getByTestId('problem')).toContainText('first try');
  }
  await page.getByRole('link', { name: 'Play the daily board' }).tap();
  await playable(page);
  await restart(page);
  await expect(page.getByTestId('stakes')).toHaveAttribute('data-kind', 'laterTry');
  await playTheBotsMoves();
  await saved(page);
  expect(game.score).toBeGreaterThan(100);
  expect((await readRecord(page)).parts).toMatchObject({
    coins: Math.floor(game.score / 100),
    'merge.days': { '2027-03-01': game.score },
  });

  await openMerge(page, link);
  await expect(page.getByTestId('stakes')).toHaveAttribute('data-kind', 'shared');
});

test('a daily game begun before midnight finishes as that day’s, and the next makes a streak', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 23, 59));
  await openMerge(page, 'merge/play/?mode=daily');
  await playMoves(page, 2);
  await page.clock.setFixedTime(new Date(2027, 2, 2, 0, 1));
  await reloadMerge(page);
  await expect(page.getByTestId('stakes')).toContainText('1 Mar');
  await button(page, 'Restart').tap();
  await expect(page.getByRole('dialog')).toContainText('Today’s board takes the place');
  await button(page, 'Cancel').tap();
  await playMoves(page);
  const { score } = await seen(page);
  await button(page, 'Today’s board').tap();
  await expect(result(page)).toBeHidden();
  expect(await boardOf(page)).toBe(newGame('daily', 20270302).board.join(''));
  await playMoves(page, 1);
  await saved(page);
  expect((await readRecord(page)).parts['merge.days']).toMatchObject({ '2027-03-01': score });
  await visit(page, 'merge/');
  await expect(page.locator('[data-mode="daily"]')).toContainText('2-day streak');
});

test('undo takes back one move, and making it again re-rolls nothing and pays nothing more', async ({
  page,
}) => {
  const { cells } = botGame('classic', 21, 40);
  const games = cells.map((_, count) => botGame('classic', 21, count).game);
  const paying = games.findIndex(({ score }) => score >= 100) - 1;
  await seedSave(page, savedPart(games[paying]));
  await openMerge(page);
  const before = await seen(page);
  await tapCell(page, cells[paying]);
  const after = await seen(page);
  expect(after.coins).toBeGreaterThan(0);
  await button(page, 'Undo').tap();
  await button(page, 'Undo').tap({ force: true });
  await expect(status(page)).toContainText('only the last move');
  expect(await seen(page)).toEqual({ ...before, coins: after.coins });
  await tapCell(page, cells[paying]);
  expect(await seen(page)).toEqual(after);
});

test('a shared board opens in a fresh profile with no shop, and saves nothing', async ({ page }) => {
  const { game, cells } = botGame('classic', 21, 12);
  await openMerge(page, `merge/play/#${encodeGame(game).value}`);
  expect(await boardOf(page)).toBe(newGame('classic', 21).board.join(''));
  await expect(page.getByTestId('goal')).toContainText(game.score.toLocaleString('en'));
  await expect(page.getByTestId('shop')).toHaveCount(0);
  for (const index of cells) await tapCell(page, index);
  expect(await seen(page)).toMatchObject({ score: game.score, coins: 0 });
  await playMoves(page);
  await expect(result(page)).toContainText('You win');
  await expect(page.getByTestId('verdict')).toHaveText('Won');
  expect(await readRecord(page)).toBeUndefined();
});

test('the result shares a link to the game, and its review shows three better moves', async ({
  page,
  context,
}) => {
  const game = carelessGame();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await seedSave(page, savedPart(game));
  await openMerge(page);
  await fromMore(page, 'Share');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(encodeGame(game).value);
  await button(page, 'Review').tap();
  await expect(page.getByRole('img', { name: /^The score by step/ })).toBeVisible();
  const lessons = page.getByTestId('coach').getByRole('button');
  await expect(lessons).toHaveCount(3);
  for (const lesson of await lessons.all()) {
    await lesson.tap();
    await expect(page.getByTestId('position')).toContainText(
      (await lesson.textContent()).match(/Step \d+/)[0],
    );
    await expect(page.locator('[data-mark="better"]')).toBeVisible();
  }
  await button(page, 'Step on').tap();
  await expect(page.locator('[data-mark="better"]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(result(page)).toBeVisible();
});

test('a hint that fails says so and can be retried, and a late one is dropped', async ({ page, context }) => {
  await openMerge(page, PAIR);
  await context.route('**/workers/**', (route) => route.abort(), { times: 1 });
  await button(page, 'Hint').tap();
  await expect(status(page)).toContainText('try again');
  await button(page, 'Hint').tap();
  await expect(pointed(page)).toBeVisible();

  await tapCell(page, 35);
  await expect(pointed(page)).toHaveCount(0);
  const answered = page.waitForEvent('worker').then((worker) => worker.waitForEvent('close'));
  await cell(page, 30).evaluate(async (it) => {
    document.querySelector('[data-testid="hint"]').click();
    it.click();
  });
  await answered;
  await expect(pointed(page)).toHaveCount(0);
  await expect(status(page)).toBeEmpty();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });
  test('a hint points at a cell and says why', async ({ page }) => {
    const site = await serveSite();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.stop();
    await openMerge(page, site.url + PAIR);
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('merge');
    await tapCell(page, await pointed(page).getAttribute('data-at'));
    expect(await counter(page, 'score')).toBe(600);
  });
});

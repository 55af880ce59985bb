// A result, a friend's board and a position are places: they survive Back, Forward, a reload and a visit elsewhere.
import { encodeGame } from '../../src/lib/merge/link';
import { newGame } from '../../src/lib/merge/rules';
import {
  almostOver,
  boardOf,
  botGame,
  carelessGame,
  fromMore,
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
import { seedSave } from './support/record';
import { button, counter, expect, saved, test, visit } from './support/test';

const FINISHED = carelessGame();
const SCORE = FINISHED.score.toLocaleString('en');
const PAIR = practice('....../.11.../....../....../....../...... 1 9');

const review = (page) => page.getByRole('dialog', { name: 'Review' });
const link = (page, name) => page.getByRole('link', { name });

async function fromMenu(page, name) {
  await button(page, 'Menu').tap();
  await link(page, name).tap();
}

test('a result and its review survive Back, Forward and a reload, and pay once', async ({ page }) => {
  await seedSave(page, savedPart(almostOver(FINISHED)));
  await visit(page, 'merge/');
  await link(page, 'Continue').tap();
  await playable(page);
  await playMoves(page);
  await expect(result(page)).toBeVisible();
  await expect(page).toHaveURL(/show=result$/);
  const [end, words] = [await seen(page), await result(page).textContent()];

  await fromMore(page, 'Review');
  await expect(review(page).getByRole('heading')).toBeFocused();
  await reloadMerge(page);
  await expect(review(page)).toBeVisible();
  await page.goBack();
  await expect(review(page)).toBeHidden();
  await expect(result(page)).toBeVisible();
  await page.goBack();
  await expect(result(page)).toBeHidden();
  await reloadMerge(page);
  await expect(button(page, 'See the result')).toBeVisible();
  await page.goBack();
  await expect(link(page, 'Picture book')).toBeVisible();

  await page.goForward();
  await expect(button(page, 'See the result')).toBeVisible();
  await page.goForward();
  await expect(result(page)).toHaveText(words);
  await page.goForward();
  await expect(review(page)).toBeVisible();
  expect(await seen(page)).toEqual(end);
});

test('after Restart, the menu and the start screen open each mode’s last result', async ({
  page,
  context,
}) => {
  const cats = botGame('cats', 5).game;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await seedSave(page, { coins: 7, ...savedPart(almostOver(FINISHED)), ...savedPart(cats) });
  await openMerge(page);
  await tapCell(page, parseInt(FINISHED.log.at(-1), 36));
  await expect(result(page)).toBeVisible();
  await page.goBack();
  await button(page, 'Restart').tap();
  await playMoves(page, 1);
  const begun = await seen(page);
  await fromMenu(page, 'Last result');
  await expect(result(page)).toContainText(SCORE);
  expect(await boardOf(page)).toBe(FINISHED.board.join(''));
  await button(page, 'Keep playing').tap();
  await expect(result(page)).toBeHidden();
  expect(await seen(page)).toEqual(begun);

  await fromMenu(page, 'Leave');
  for (const [name, game] of Object.entries({ Cats: cats, Classic: FINISHED })) {
    await button(page, 'Results').tap();
    await page.getByRole('dialog').getByRole('link', { name }).tap();
    await expect(result(page)).toContainText(game.score.toLocaleString('en'));
    await fromMore(page, 'Share');
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain(encodeGame(game).value);
    await button(page, 'Review').tap();
    await expect(review(page)).toContainText(game.score.toLocaleString('en'));
    await page.keyboard.press('Escape');
    await expect(button(page, 'More')).toBeFocused();
    await link(page, 'Leave').tap();
  }
  await link(page, 'Continue').tap();
  await playable(page);
  expect(await seen(page)).toEqual(begun);
});

test('another tab’s new game leaves a result open, and is not replaced from it', async ({
  page,
  context,
}) => {
  await seedSave(page, savedPart(FINISHED));
  await openMerge(page);
  const other = await context.newPage();
  await openMerge(other);
  await button(other, 'Play again').tap();
  await expect(result(other)).toBeHidden();
  await playMoves(other, 2);
  await saved(other);
  await expect(button(page, 'Keep playing')).toBeVisible();
  await expect(result(page)).toContainText(SCORE);
  await button(page, 'Keep playing').tap();
  await expect(result(page)).toBeHidden();
  expect(await seen(page)).toEqual(await seen(other));
});

test('a result’s address with no result behind it gives the board', async ({ page }) => {
  await openMerge(page, 'merge/play/?mode=cats&show=review');
  await expect(page).toHaveURL(/mode=cats$/);
  await expect(page.getByTestId('goal')).toContainText('Cats');
});

for (const [name, path] of Object.entries({
  'an endless game': 'merge/play/?mode=endless',
  'a friend’s board': `merge/play/#${encodeGame(FINISHED).value}`,
  'a position': PAIR,
})) {
  test(`${name} survives a reload, and the rules lead back to it`, async ({ page }) => {
    await openMerge(page, path);
    await playMoves(page, 3);
    const [game, address] = [await seen(page), page.url()];
    await button(page, 'Menu').tap();
    await reloadMerge(page);
    expect(await seen(page)).toEqual(game);
    for (const wayBack of [link(page, 'Back'), button(page, 'Play'), button(page, 'Show the tips again')]) {
      await fromMenu(page, 'How to play');
      await expect(page.getByRole('heading', { name: 'Cats wander' })).toBeVisible();
      await wayBack.tap();
      await playable(page);
      expect([await seen(page), page.url()]).toEqual([game, address]);
    }
  });
}

test('a position’s result survives a reload, and its link opened anew gives the position', async ({
  page,
}) => {
  const lastStep = practice('....../.11.../....../....../....../...... 1 1');
  await openMerge(page, lastStep);
  await tapCell(page, 9);
  await expect(result(page)).toContainText('25');
  await reloadMerge(page);
  await expect(result(page)).toContainText('25');
  await openMerge(page, lastStep);
  expect(await counter(page, 'steps')).toBe(1);
});

test('what other sites add to an address hides no game', async ({ page }) => {
  const own = botGame('endless', 4, 5).game;
  const code = encodeGame(FINISHED).value;
  await seedSave(page, savedPart(own));
  for (const added of ['#_=_', '&fbclid=IwAR0#', '?from=timeline', '&amp;utm_source=x#:~:text=a', ')']) {
    await openMerge(page, `merge/play/?mode=endless${added}`);
    expect(await boardOf(page), added).toBe(own.board.join(''));
  }
  await openMerge(page, `merge/play/?from=groupmessage#${code}?utm_source=x`);
  expect(await boardOf(page)).toBe(newGame('classic', FINISHED.seed).board.join(''));
  await openMerge(page, `${PAIR}?from=timeline#_=_`);
  expect(await counter(page, 'steps')).toBe(9);
  await visit(page, `merge/shared/?from=timeline#${code}&fbclid=IwAR0`);
  expect(await counter(page, 'score')).toBe(FINISHED.score);
});

test('a first-time friend is told the score to beat, and then gets the tips', async ({ page }) => {
  await visit(page, `merge/shared/#${encodeGame(FINISHED).value}`);
  await link(page, 'Try this board').tap();
  await expect(status(page)).toHaveText(`Your friend made ${SCORE} on this very board. Can you beat it?`);
  const ring = page.locator('[data-mark="pointed"]');
  await expect(ring).toHaveCount(0);
  await playMoves(page, 1);
  await expect(status(page)).toHaveText(/^Tap/);
  await expect(ring).toBeVisible();
  await button(page, 'Skip tips').tap();
  await reloadMerge(page);
  await expect(status(page)).toBeEmpty();
  expect(await counter(page, 'steps')).toBe(149);
});

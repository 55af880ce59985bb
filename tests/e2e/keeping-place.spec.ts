// Addresses, double taps, true words and small windows, on the home screen, the village, puzzles and the Expedition.
import { PUZZLES } from '../../src/lib/merge/puzzles';
import { play } from '../../src/lib/expedition/rules';
import { expectPhase, openRun, runWhere, savedRun } from './support/expedition';
import { cell, openMerge, playMoves } from './support/merge';
import { button, doubleTap, expect, saved, test, visit } from './support/test';

const SPLIT = { width: 412, height: 390 };
const widthOf = async (target) => (await target.boundingBox()).width;

test('the village’s address names the card that is open, and Back leaves in one step', async ({ page }) => {
  const card = page.getByTestId('village-card').getByRole('heading');
  await visit(page, 'merge/');
  await page
    .getByRole('link', { name: /Village/ })
    .first()
    .tap();
  await page.locator('[data-choice="bamboo-gate"]').tap();
  await expect(page).toHaveURL(/plot=bamboo-gate$/);
  await page.locator('[data-site="cottage"]').tap();
  await expect(page).toHaveURL(/plot=cottage$/);
  await expect(card).toBeFocused();
  await page.reload();
  await expect(card).toHaveText('Cat cottage');

  await button(page, 'Close').tap();
  await expect(page).toHaveURL(/village\/$/);
  await button(page, 'Back').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Merge Village');
});

test('home names an earlier day’s board, when that is what its link opens', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-01T12:00'));
  await openMerge(page, 'merge/play/?mode=daily');
  await playMoves(page, 1);
  await saved(page);
  await page.clock.setFixedTime(new Date('2027-03-02T12:00'));
  await visit(page, '');
  await expect(page.getByRole('link', { name: 'Today’s board' })).toContainText('Finish 1 Mar first');
  await expect(page.getByRole('link', { name: 'Today’s run' })).toContainText('Waiting for you');
});

test('a double tap into the market changes no stall, and one out of it starts no fight', async ({ page }) => {
  const run = runWhere(({ phase, day }) => phase === 'fight' && day === 2);
  await openRun(page, run);
  await page.getByTestId('skip').tap();
  await doubleTap(page, page.getByTestId('onward'));
  await expectPhase(page, 'market');
  expect(await savedRun(page)).toEqual(play(run, { type: 'settle' }).run);
  await doubleTap(page, page.getByTestId('leave'));
  await expectPhase(page, 'build');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('in a split screen the market keeps its stalls wide, the camp shows its foes, and both scroll', async ({
  page,
}) => {
  await page.setViewportSize(SPLIT);
  await openRun(
    page,
    runWhere(({ phase, day }) => phase === 'market' && day === 2),
  );
  expect(await widthOf(page.locator('.market > .stalls'))).toBeGreaterThan(360);
  await page.mouse.move(200, 20);
  await page.mouse.wheel(0, 400);
  await expect(page.getByTestId('leave')).toBeInViewport({ ratio: 1 });

  await page.getByTestId('leave').tap();
  await expectPhase(page, 'build');
  await page.mouse.wheel(0, -400);
  await expect(page.getByTestId('look')).toBeInViewport({ ratio: 1 });
  await page.mouse.wheel(0, 400);
  for (const target of [cell(page, 0), page.getByTestId('fight')])
    await expect(target).toBeInViewport({ ratio: 1 });
});

test('a puzzle’s cells fit a finger in a split screen, and on a small phone’s side', async ({ page }) => {
  await openMerge(page, `merge/puzzles/?puzzle=${PUZZLES[0].id}`);
  for (const size of [SPLIT, { width: 568, height: 320 }]) {
    await page.setViewportSize(size);
    await expect.poll(() => widthOf(cell(page, 1))).toBeGreaterThanOrEqual(44);
  }
});

test('in a split screen a run’s end shows its camp, and the village all its offers', async ({ page }) => {
  await page.setViewportSize(SPLIT);
  await openRun(
    page,
    runWhere(({ over }) => over),
  );
  expect(await widthOf(page.getByRole('img', { name: /^The camp/ }))).toBeGreaterThan(200);
  await visit(page, 'village/');
  await expect(page.locator('[data-choice]').last()).toBeInViewport({ ratio: 1 });
});

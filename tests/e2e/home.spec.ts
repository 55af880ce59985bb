import { IN_CHAPTER_THREE } from './support/campaign-progress';
import { botGame, playMoves, savedPart } from './support/merge';
import { seedSave } from './support/record';
import { expectStandard, LOOKS, SIZES } from './support/standard';
import { counter, expect, saved, test, visit } from './support/test';

const PROGRESS = {
  ...IN_CHAPTER_THREE,
  coins: 12_340,
  'merge.made': [...'12345678st'],
  'merge.classic.best': 125_400,
  'village.built': ['cottage', 'well'],
};

test('the home screen leads to the three games, the village and the settings', async ({ page }) => {
  for (const [name, path] of [
    ['Merge Village', /\/merge\/$/],
    ['Element War', /\/battle\/$/],
    ['Expedition', /\/expedition\/$/],
    ['Your village', /\/village\/$/],
    ['Settings', /\/settings\/$/],
  ]) {
    await visit(page, '');
    await page.getByRole('link', { name }).tap();
    await expect(page).toHaveURL(path);
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  }
});

test('one tap changes the language, and it stays changed', async ({ page }) => {
  await visit(page, '');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('合战');
  await page.getByRole('button', { name: '中文' }).tap();
  await expect(page).toHaveTitle('合战');
  await saved(page);
  await page.reload();
  await expect(page.getByRole('link', { name: '求合体' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await page.getByRole('button', { name: 'English' }).tap();
  await expect(page).toHaveTitle('Hezhan');
});

test('a first visit has one way in, and is not yet shown the dailies or a building', async ({ page }) => {
  await visit(page, '');
  await expect(page.locator('.button.primary')).toHaveText('Play');
  await expect(page.getByTestId('today')).toHaveCount(0);
  await expect(page.getByTestId('next-building')).toHaveCount(0);
  await page.getByRole('link', { name: 'Play' }).tap();
  await expect(page.getByTestId('hand')).toBeVisible();
});

test('it shows progress, the player’s own village, what it can afford, and today’s games', async ({
  page,
}) => {
  await seedSave(page, PROGRESS);
  await visit(page, '');
  await expect(page.getByRole('link', { name: 'Merge Village' })).toContainText('Best 125,400');
  await expect(page.getByRole('link', { name: 'Element War' })).toContainText('14 of 66 stars');
  expect(await counter(page, 'coins')).toBe(12_340);
  await expect(page.getByTestId('village-scene').locator('[data-role=building]')).toHaveCount(2);
  await expect(page.getByTestId('next-building')).toContainText('You can build');

  const board = page.getByRole('link', { name: 'Today’s board' });
  await expect(board).toContainText('Waiting for you');
  await expect(page.getByRole('link', { name: 'Today’s run' })).toHaveAttribute('href', /play\/\?mode=daily/);
  await board.tap();
  await playMoves(page, 1);
  await page.goBack();
  await expect(board).toContainText('Under way');
});

test('Continue opens the game that was played last', async ({ page }) => {
  const next = page.getByTestId('way-in');
  const { game } = botGame('classic', 21, 40);
  await seedSave(page, { ...PROGRESS, ...savedPart(game) });
  await visit(page, '');
  await expect(next).toContainText(`Merge Village ${game.score.toLocaleString('en')} so far`);

  await visit(page, 'battle/play/?level=7');
  await page.waitForFunction(() => localStorage['hezhan-last-played']);
  await visit(page, '');
  await expect(next).toContainText(/Element War Level \d+/);
  await next.getByRole('link', { name: 'Continue' }).tap();
  await expect(page.getByTestId('arena')).toBeVisible();
});

for (const look of LOOKS) {
  test.describe(look.locale, () => {
    test.use(look);

    for (const [name, parts] of Object.entries({ fresh: {}, progress: PROGRESS })) {
      test(`home meets the standard and never scrolls: ${name}`, async ({ page }) => {
        await seedSave(page, parts);
        await visit(page, '');
        await expectStandard(page, `home-${name}`);
        for (const size of SIZES) {
          await page.setViewportSize(size);
          await expect
            .poll(() => page.evaluate(() => document.documentElement.scrollHeight))
            .toBe(size.height);
        }
      });
    }
  });
}

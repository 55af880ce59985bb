// Unsure thumbs, two fingers, small windows, other keyboards and other colours.
import AxeBuilder from '@axe-core/playwright';
import { newGame, timeline } from '../../src/lib/merge/rules';
import {
  boardOf,
  botGame,
  carelessGame,
  cell,
  centreOf,
  hand,
  openMerge,
  playable,
  practice,
  result,
  savedPart,
  seen,
  tapCell,
} from './support/merge';
import { seedSave } from './support/record';
import { expectSoundLayout } from './support/standard';
import { button, counter, doubleTap, expect, test, visit } from './support/test';

const PAIR = practice('....../.11.../....../....../....../...... 1 9');

test('a shop item tapped twice is bought once, and not placed', async ({ page }) => {
  await seedSave(page, { coins: 100, ...savedPart(newGame('classic', 11)) });
  await openMerge(page);
  const before = await seen(page);
  await button(page, 'Shop').tap();
  await doubleTap(page, page.getByTestId('buy-b'));
  expect(await seen(page)).toEqual({ ...before, hand: 'b', coins: 60 });
  await expect(page.getByTestId('status')).not.toContainText('needs something');
});

test('the Daily tile tapped twice does not begin the scored try', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  // Once the game's code has loaded, the board is there in time for the second tap.
  await visit(page, 'merge/');
  const tile = page.locator('[data-mode="daily"]');
  await tile.tap();
  await playable(page);
  await page.goBack();
  await doubleTap(page, tile, 300);
  await playable(page);
  expect(await boardOf(page)).toBe(newGame('daily', 20270301).board.join(''));
  await expect(page.getByTestId('status')).not.toContainText('taken');
});

test('a cell tapped twice with a bomb next keeps the piece just placed', async ({ page }) => {
  let game;
  for (let seed = 1; game?.hand !== 'b' || game.log.endsWith('0'); seed++)
    ({ game } = botGame('classic', seed, 2));
  const [before] = timeline(game).slice(-2);
  const target = parseInt(game.log.at(-1), 36);
  await seedSave(page, savedPart(before));
  await openMerge(page);
  await doubleTap(page, cell(page, target));
  expect(await seen(page)).toMatchObject({ board: game.board.join(''), hand: 'b', steps: game.steps });
});

test('the plate tapped twice does not swap back', async ({ page }) => {
  await openMerge(page, practice('3...../....../....../....../....../...... 1 9'));
  await doubleTap(page, cell(page, 0));
  await expect(hand(page)).toHaveAttribute('data-piece', '3');
});

test('Play again and Restart tapped twice make no move on the new board', async ({ page }) => {
  await seedSave(page, savedPart(carelessGame()));
  await openMerge(page);
  await doubleTap(page, button(page, 'Play again'));
  await expect(result(page)).toBeHidden();
  expect(await counter(page, 'steps')).toBe(150);
  await button(page, 'Restart').tap();
  await doubleTap(page, page.getByTestId('confirm'));
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await counter(page, 'steps')).toBe(150);
});

test('two fingers that spread place nothing, and the next tap does', async ({ page }) => {
  await openMerge(page, PAIR);
  const before = await seen(page);
  const [left, right] = await Promise.all([centreOf(page, 19), centreOf(page, 22)]);
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints = []) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const apart = (by) => [
    { x: left.x - by, y: left.y, id: 0 },
    { x: right.x + by, y: right.y, id: 1 },
  ];
  await touch('touchStart', apart(0));
  for (const by of [5, 10]) await touch('touchMove', apart(by));
  await touch('touchEnd');
  await expect(page.getByTestId('ghost')).toHaveCount(0);
  expect(await seen(page)).toEqual(before);
  await cell(page, 20).tap();
  expect(await counter(page, 'steps')).toBe(8);
});

test('the shop and its button show whole on a phone that lies on its side', async ({ page }) => {
  await openMerge(page);
  for (const [width, height] of [
    [568, 320],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ['Menu', 'Undo', 'Hint', 'Shop'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await expect(cell(page, 35)).toBeInViewport({ ratio: 1 });
    await expectSoundLayout(page, `the first tip at ${width}×${height}`);
    await button(page, 'Shop').tap();
    await expect(page.locator('dialog > .sheet')).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId('buy-r')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
  }
});

for (const [width, height] of [
  [260, 490],
  [195, 370],
]) {
  test(`at ${width}×${height} every control can be reached`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const reachAll = async (within) => {
      await expect(within.locator('a, button').first()).toBeAttached();
      for (const control of await within.locator('a, button:not([aria-disabled="true"])').all())
        await control.click({ trial: true });
    };
    await seedSave(page, { coins: 100, ...savedPart(carelessGame()) });
    await openMerge(page);
    await reachAll(result(page));
    await button(page, 'Play again').tap();
    await expect(result(page)).toBeHidden();
    await reachAll(page.getByRole('main'));
    await cell(page, (await boardOf(page)).lastIndexOf('.')).tap();
    for (const name of ['Shop', 'Menu']) {
      await button(page, name).tap();
      await reachAll(page.getByRole('dialog'));
      await page.keyboard.press('Escape');
    }
    await visit(page, 'merge/');
    await reachAll(page.getByRole('main'));
  });
}

test('at 320 px no word on the board or the start screen is under 12 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await seedSave(page, { 'merge.classic.best': 900, ...savedPart(botGame('classic', 21, 12).game) });
  const smallWords = () =>
    page.locator('main *:visible').evaluateAll((all) =>
      all
        .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
        .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 12)
        .map(({ textContent }) => textContent),
    );
  await openMerge(page);
  await expect(page.getByTestId('goal')).toContainText('10,000');
  expect(await smallWords()).toEqual([]);
  await visit(page, 'merge/');
  await expect(page.getByText('Best 900')).toBeVisible();
  expect(await smallWords()).toEqual([]);
});

test('the board takes the focus on arrival, and Enter plays the ringed cell or chooses a free one', async ({
  page,
}) => {
  await seedSave(page, savedPart(newGame('classic', 11)));
  await visit(page, 'merge/');
  await page.getByRole('link', { name: 'Play', exact: true }).press('Enter');
  await expect(page.getByRole('group', { name: 'Board' })).toBeFocused();
  await expect(page.locator('[data-mark="pointed"]')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('steps')).toHaveAttribute('data-value', '149');

  await openMerge(page, practice('....../....../..x.../....../....../...... 1 9'));
  await page.keyboard.press('Enter');
  await expect(cell(page, 8)).toBeFocused();
  await expect(page.getByTestId('ghost')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(cell(page, 8)).toHaveAttribute('data-piece', '1');
});

test('the shortcuts work on a Russian layout', async ({ page }) => {
  await openMerge(page, PAIR);
  const press = (key) => page.locator('body').dispatchEvent('keydown', key);
  for (const undo of [
    { key: 'г', code: 'KeyU' },
    { key: 'я', code: 'KeyZ', ctrlKey: true },
  ]) {
    await tapCell(page, 35);
    await expect(cell(page, 35)).toHaveAttribute('data-piece', '1');
    await press(undo);
    await expect(cell(page, 35)).toHaveAttribute('data-piece', '.');
  }
  await press({ key: 'з', code: 'KeyP' });
  await expect(cell(page, 0)).toHaveAttribute('data-piece', '1');
});

test('a page translator does not freeze the counters or the hand’s name', async ({ page }) => {
  await openMerge(page, practice('3...../....../....../....../....../...... 1 9'));
  // As a browser does it: each text that may be translated gives way to a copy.
  await page.locator('main *').evaluateAll((all) => {
    for (const node of all
      .filter(({ translate }) => translate)
      .flatMap(({ childNodes }) => [...childNodes])) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });
  await tapCell(page, 0);
  await expect(hand(page)).toHaveText('Tree');
  await tapCell(page, 20);
  await expect(page.getByTestId('steps').locator('b')).toHaveText('8');
  await expect(page.getByTestId('score').locator('b')).toHaveText('100');
});

test('the examples’ names hold the words that they show', async ({ page }) => {
  await visit(page, 'merge/rules/');
  const { violations, passes } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withRules('label-content-name-mismatch')
    .analyze();
  expect(violations).toEqual([]);
  expect(passes).toHaveLength(1);
});

test('under forced colours the board and its ring look as they always do', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await seedSave(page, savedPart(newGame('classic', 11)));
  await openMerge(page);
  const paints = () =>
    page.locator('.board .frame, .board .scene, .board .dish, [data-mark], .hand, .held').evaluateAll((all) =>
      all.map((part) => {
        const { backgroundColor, backgroundImage, boxShadow } = getComputedStyle(part);
        return [backgroundColor, backgroundImage, boxShadow];
      }),
    );
  await expect(page.locator('[data-mark]')).toBeVisible();
  const usual = await paints();
  await page.emulateMedia({ forcedColors: 'active' });
  expect(await paints()).toEqual(usual);
});

import { suggest } from '../../src/lib/merge/bot';
import { newGame } from '../../src/lib/merge/rules';
import {
  boardOf,
  botGame,
  cell,
  centreOf,
  hand,
  openMerge,
  playMoves,
  practice,
  reloadMerge,
  savedPart,
  seen,
  status,
  tapCell,
} from './support/merge';
import { readRecord, seedSave } from './support/record';
import { button, counter, expect, saved, test } from './support/test';

const PAIR = practice('....../.11.../....../....../....../...... 1 9');

async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, point) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
}

test('30 taps at five a second make exactly 30 moves', async ({ page }) => {
  // No cell of this game comes twice running, which would be a double tap.
  const { game, cells } = botGame('classic', 14, 30);
  await seedSave(page, savedPart(newGame('classic', 14)));
  await openMerge(page);
  const points = await Promise.all(cells.map((index) => centreOf(page, index)));
  const touch = await finger(page);
  // On a clock, so that a slow page cannot slow the finger.
  await Promise.all(
    points.map(async (point, i) => {
      await new Promise((resolve) => setTimeout(resolve, i * 200));
      await Promise.all([touch('touchStart', point), touch('touchEnd')]);
    }),
  );
  await expect.poll(() => boardOf(page)).toBe(game.board.join(''));
  await saved(page);
  expect((await readRecord(page)).parts['merge.classic'].log).toBe(game.log);
});

test('pressing shows the merge, sliding off cancels, and lifting places', async ({ page }) => {
  await openMerge(page, PAIR);
  const touch = await finger(page);
  await touch('touchStart', await centreOf(page, 9));
  await expect(page.locator('.leaning')).toHaveCount(2);
  await expect(page.getByTestId('ghost')).toBeAttached();
  await touch('touchMove', { x: 200, y: 20 });
  await expect(page.locator('.leaning')).toHaveCount(0);
  await touch('touchEnd');
  expect(await counter(page, 'steps')).toBe(9);

  await touch('touchStart', await centreOf(page, 21));
  await touch('touchMove', await centreOf(page, 13));
  await touch('touchEnd');
  await expect(cell(page, 13)).toHaveAttribute('data-piece', '2');
  expect(await counter(page, 'steps')).toBe(8);
});

test('a finger aims only once it has been down for longer than a tap', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openMerge(page, PAIR);
  await page.clock.pauseAt(600_000);
  const touch = await finger(page);
  await touch('touchStart', await centreOf(page, 9));
  await page.clock.runFor(100);
  await expect(page.getByTestId('ghost')).toHaveCount(0);
  await page.clock.runFor(50);
  await expect(page.getByTestId('ghost')).toHaveCount(1);
});

test('a press lets a merge play on but ends a last wobble', async ({ page }) => {
  await openMerge(page, PAIR);
  await expect(page.getByTestId('undo')).toBeVisible();
  const seen = await cell(page, 9).evaluate(async (first) => {
    const touch = (target, ...types) => {
      const { x, y } = target.getBoundingClientRect();
      const at = { bubbles: true, pointerType: 'touch', clientX: x + 9, clientY: y + 9 };
      for (const type of types) target.parentElement.dispatchEvent(new PointerEvent(type, at));
    };
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const moving = () => document.querySelector('.scene').getAnimations({ subtree: true });
    const leftAfterPress = (time) => {
      for (const animation of moving()) animation.currentTime = time;
      // On another cell, or it would be half of a double tap.
      touch(first.nextElementSibling, 'pointerdown', 'pointerleave', 'pointercancel');
      return moving().length;
    };
    touch(first, 'pointerdown', 'pointerup', 'pointerleave');
    await frame();
    const all = moving().length;
    const left = [0, 600, 950].map(leftAfterPress);
    await frame();
    return { all, left, props: document.querySelectorAll('.prop').length };
  });
  // The burst and the points outlast the pieces.
  expect(seen).toEqual({ all: 7, left: [7, 2, 0], props: 0 });
});

test('a finger, a mouse, a key and a bare click each make exactly one move', async ({ page }) => {
  await openMerge(page, practice('3...../....../....../....../....../...... 1 9'));
  const plate = cell(page, 0);
  const ways = [
    () => plate.tap(),
    () => plate.evaluate((it) => it.click()),
    () => plate.click(),
    () => plate.press('Enter'),
    () => plate.press('Space'),
    () => page.keyboard.press('p'),
  ];
  for (const [i, swap] of ways.entries()) {
    await swap();
    await expect(hand(page)).toHaveAttribute('data-piece', i % 2 ? '1' : '3');
  }
});

test('clicks that reach a busy page after several lifts make no move of their own', async ({ page }) => {
  await openMerge(page, practice('3...../....../....../....../....../...... 6 9'));
  await cell(page, 0).evaluate((plate) => {
    const cells = [plate, plate.nextElementSibling];
    const send = (target, type) => {
      const { x, y } = target.getBoundingClientRect();
      target.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: x + 9, clientY: y + 9 }));
    };
    for (const target of cells) for (const type of ['pointerdown', 'pointerup']) send(target, type);
    for (const target of cells) send(target, 'click');
  });
  // The plate's click would have taken the pavilion back.
  await expect.poll(async () => (await boardOf(page)).slice(0, 2)).toBe('63');
});

test('a whole game by keyboard alone', async ({ page }) => {
  await openMerge(page);
  await page.keyboard.press('ArrowDown');
  let at = 14;
  await expect(cell(page, at)).toBeFocused();
  await playMoves(page, Infinity, async (_, to) => {
    for (; at % 6 < to % 6; at++) await page.keyboard.press('ArrowRight');
    for (; at % 6 > to % 6; at--) await page.keyboard.press('ArrowLeft');
    for (; at < to; at += 6) await page.keyboard.press('ArrowDown');
    for (; at > to; at -= 6) await page.keyboard.press('ArrowUp');
    await page.keyboard.up('Enter');
    await page.keyboard.down('Enter');
  });
  await expect(page.getByTestId('result').getByRole('heading')).toBeFocused();
  // The last move's Enter is still down. Its repeat leaves the result, and a new press plays again.
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(400);
  await expect(page.getByTestId('result')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('steps')).toHaveAttribute('data-value', '150');
  await expect(page.getByRole('group', { name: 'Board' })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(cell(page, at)).toBeFocused();
});

test('the keyboard’s cursor goes to a hint', async ({ page }) => {
  const { game } = botGame('classic', 21, 4);
  await seedSave(page, savedPart(game));
  await openMerge(page);
  await page.keyboard.press('ArrowDown');
  for (let row = 0; row < 3; row++) await page.keyboard.press('ArrowDown');
  const hinted = cell(page, suggest(game).cell ?? 0);
  await expect(hinted).not.toBeFocused();
  await page.keyboard.press('h');
  await expect(hinted).toBeFocused();
});

test('a screen reader hears each cell and each turn, and focus shows the merge', async ({ page }) => {
  await openMerge(page, PAIR);
  await expect(cell(page, 7)).toHaveAccessibleName('Row 2, column 2: Sprout');
  await page.keyboard.press('ArrowUp');
  await expect(cell(page, 14)).toHaveAccessibleName('Row 3, column 3: Empty, makes Bush');
  await expect(page.locator('.leaning')).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('spoken')).toContainText(
    '3 × Sprout merged into Bush. Score 25, 8 steps left. In hand:',
  );
  await page.keyboard.press('u');
  await expect(cell(page, 14)).toHaveAttribute('data-piece', '.');
});

test('a tap that closes a dialog does not reach the board, and Back closes one too', async ({ page }) => {
  await openMerge(page, PAIR);
  const before = await seen(page);
  await button(page, 'Restart').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await tapCell(page, 33);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.waitForFunction(() => !history.state.layers);
  expect(await seen(page)).toEqual(before);

  await tapCell(page, 33);
  await button(page, 'Menu').tap();
  await page.waitForFunction(() => history.state.layers);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(cell(page, 33)).toHaveAttribute('data-piece', '1');
});

test('a tap’s own frame shows the piece on its cell, and two taps in one frame are both told', async ({
  page,
}) => {
  await openMerge(page, PAIR);
  await page.waitForLoadState('networkidle');
  const shown = await page.evaluate(async () => {
    const cells = [35, 27].map((index) => document.querySelector(`[data-cell="${index}"]`));
    for (const cell of cells) await cell.click();
    await new Promise(requestAnimationFrame);
    const piece = document.querySelector('[data-spot="27"]');
    const [box, under] = [piece, cells[1]].map((element) => element.getBoundingClientRect());
    return {
      opacity: getComputedStyle(piece).opacity,
      onCell:
        Math.abs(box.x + box.width / 2 - under.x - under.width / 2) < 1 &&
        Math.abs(box.y - under.y) < under.height / 2,
      marked: cells.every(({ dataset }) => dataset.piece !== '.'),
      steps: document.querySelector('[data-testid="steps"] b').textContent,
    };
  });
  expect(shown).toEqual({ opacity: '1', onCell: true, marked: true, steps: '7' });
  await expect(page.getByTestId('steps')).toContainText('7');
  await expect(page.getByTestId('spoken')).toContainText(/Row 6, column 6[^]*Row 5, column 4/);
});

for (const [reducedMotion, flies] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion at “${reducedMotion}”, a merge ${flies ? 'flies' : 'only fades'}, and leaves nothing running`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openMerge(page, PAIR);
    await page.waitForLoadState('networkidle');
    const animated = await cell(page, 9).evaluate(async (it) => {
      it.click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return document
        .getAnimations()
        .flatMap(({ effect }) =>
          effect.target.closest('.board') ? effect.getKeyframes().flatMap(Object.keys) : [],
        );
    });
    expect(animated).toContain('opacity');
    expect(animated.includes('translate')).toBe(flies);
    await expect(page.locator('.board .prop')).toHaveCount(0);
    await page.waitForFunction(() => document.getAnimations().length === 0);
  });
}

test('tips point at the board, stay learnt, and can be skipped and replayed', async ({ page }) => {
  await seedSave(page, savedPart(newGame('classic', 11)));
  await openMerge(page);
  const pointed = page.locator('[data-mark="pointed"]');
  const follow = async () => tapCell(page, await pointed.getAttribute('data-at'));
  while (!/alike merge/.test(await status(page).textContent())) await follow();
  await follow();
  while (!/plate/.test(await status(page).textContent())) await playMoves(page, 1);
  await expect(pointed).toHaveAttribute('data-at', '0');
  await follow();
  await reloadMerge(page);
  await expect(status(page)).not.toContainText(/plate|alike/);

  await button(page, 'Menu').tap();
  await button(page, 'Show the tips again').tap();
  await expect(pointed).toBeVisible();
  await button(page, 'Skip tips').tap();
  await reloadMerge(page);
  await expect(status(page)).toBeEmpty();
  await expect(pointed).toHaveCount(0);
});

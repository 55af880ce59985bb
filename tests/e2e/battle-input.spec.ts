// Unsure thumbs, several fingers, other keyboards, zoomed pages and forced colours.
import { mirrored } from '../../src/lib/battle/rules';
import { times, unit } from '../fixtures/battle-armies';
import { choose, deploy, expectResult, expectUnits, LOSES, onScreen, openFree } from './support/battle';
import { openLevel, reload, tapFloor, WINS } from './support/battle';
import { button, calm, doubleTap, expect, test } from './support/test';

const SANDBOX = {
  limits: [{ kind: 'sandbox' }, { kind: 'sandbox' }],
  armies: [times(250, (i) => unit('wood', 0, (i % 20) * 30 - 300, 20 + Math.floor(i / 20) * 30)), []],
};

test('Fight twice does not skip, and Skip twice leaves the result open', async ({ page }) => {
  await openLevel(page, 1, WINS[1]);
  await doubleTap(page, page.getByTestId('fight'));
  await expect(page.getByTestId('pause')).toBeEnabled();
  await doubleTap(page, page.getByTestId('skip'));
  await expectResult(page, 'win');
  await doubleTap(page, page.getByTestId('next'));
  await expectUnits(page, 0);
  await expect(page.getByTestId('element-card')).toHaveCount(0);
});

test('each Confirm twice stops at the screen after it', async ({ page }) => {
  await openFree(page, { step: 'first', armies: [LOSES, mirrored(LOSES)] });
  await doubleTap(page, page.getByTestId('confirm'));
  await doubleTap(page, page.getByTestId('take-over'));
  await expect(page.getByTestId('take-back')).toHaveCount(0);
  await doubleTap(page, page.getByTestId('confirm'));
  await expect(page.getByTestId('status')).toContainText('Both armies are ready');
});

test('twice quickly, a name selects and a stepper counts, but the floor and the bin act once', async ({
  page,
}) => {
  await openFree(page);
  await doubleTap(page, button(page, 'Player one: more'));
  await expect(page.getByRole('group', { name: 'Player one' })).toContainText('7');
  await page.getByTestId('confirm').tap();
  const water = page.locator('button[data-element="water"]');
  await doubleTap(page, water);
  await expect(water).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByTestId('element-card')).toHaveCount(0);

  // The middle of the floor is the edge of both halves, so this lands just inside the player's own.
  const floor = await page.getByTestId('arena').boundingBox();
  const below = { tap: async () => {}, boundingBox: async () => ({ ...floor, y: floor.y + 60 }) };
  await doubleTap(page, below);
  await expectUnits(page, 1);
  await expect(page.getByTestId('take-back')).toHaveCount(0);
  await doubleTap(page, page.getByTestId('clear'));
  await expectUnits(page, 0);
});

test('two fingers that spread place nothing, and two thumbs that overlap place one each', async ({
  page,
}) => {
  await openLevel(page, 1);
  await choose(page, 'wood');
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const left = { id: 1, ...(await onScreen(page, { x: -80, y: 100 })) };
  const right = { id: 2, ...(await onScreen(page, { x: 80, y: 100 })) };

  await touch('touchStart', left);
  await touch('touchStart', left, right);
  await touch('touchMove', { ...left, x: left.x - 10 }, { ...right, x: right.x + 10 });
  await touch('touchEnd');
  await calm(page);
  await expect(page.getByTestId('ghost')).toHaveCount(0);
  await expectUnits(page, 0);

  await touch('touchStart', left);
  await touch('touchStart', left, right);
  await touch('touchEnd', left);
  await touch('touchEnd');
  await expectUnits(page, 2);
});

test('a kind dragged from the shelf is placed where it is let go, unless that is off the floor', async ({
  page,
}) => {
  await openLevel(page, 1);
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const { x, y } = await page.locator('button[data-element="fire"]').boundingBox();
  const [shelf, spot] = [{ x: x + 30, y: y + 30 }, await onScreen(page, { x: 60, y: 120 })];

  await touch('touchStart', shelf);
  await touch('touchMove', spot);
  await expect(page.getByTestId('ghost')).toBeVisible();
  await touch('touchMove', shelf);
  await touch('touchEnd');
  await calm(page);
  await expectUnits(page, 0);

  await touch('touchStart', shelf);
  await touch('touchMove', spot);
  await touch('touchEnd');
  await expectUnits(page, 1);
  await page.keyboard.press('m');
  await expect(button(page, 'Keep playing')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('f');
  await expect(page.getByTestId('pause')).toBeVisible();
});

test('the bin is undone: at once, after a reload, and after more has been placed', async ({ page }) => {
  const undo = button(page, 'Undo: bring the army back');
  await openFree(page, { ...SANDBOX, step: 'first' });
  await button(page, 'Clear all').tap();
  await expect(page.getByTestId('status')).toContainText('250 units stood down');
  await reload(page);
  await undo.tap();
  await expectUnits(page, 250);

  await button(page, 'Clear all').tap();
  await deploy(page, LOSES);
  await page.getByTestId('menu').tap();
  await undo.tap();
  await expectUnits(page, 250);
});

test('another Armies option is undone: by its button, or after a reload by choosing the first again', async ({
  page,
}) => {
  const option = (name) => page.getByRole('radio', { name });
  await openFree(page, SANDBOX);
  await option('By purse').tap();
  await expect(page.getByText('250 placed units set aside.')).toBeVisible();
  await button(page, 'Undo').tap();
  await expect(option('Sandbox')).toBeChecked();
  await option('By heads').tap();
  await reload(page);
  await option('Sandbox').tap();
  await page.getByTestId('confirm').tap();
  await expectUnits(page, 250);
});

test('with an element chosen, a tap on a foe describes it', async ({ page }) => {
  await openLevel(page, 1);
  await choose(page, 'wood');
  await tapFloor(page, { x: -110, y: -150 });
  await expect(page.getByTestId('status')).toHaveText('Enemy Fire. Water overcomes it.');
  await tapFloor(page, { x: 0, y: 100 });
  await expectUnits(page, 1);
});

test('number keys choose on a French layout, and the focus follows into the fight and its replay', async ({
  page,
}) => {
  await openLevel(page, 1, WINS[1]);
  await page.locator('body').dispatchEvent('keydown', { key: 'é', code: 'Digit2' });
  await expect(page.locator('button[data-element="fire"]')).toHaveAttribute('aria-pressed', 'true');
  await page.getByTestId('fight').press('Enter');
  await expect(page.getByTestId('pause')).toBeFocused();
  await page.getByTestId('skip').press('Enter');
  await expect(page.getByTestId('result').locator(':focus')).toHaveCount(1);
  await page.getByTestId('more').press('Enter');
  await page.getByTestId('replay').press('Enter');
  await expect(button(page, 'Close the replay')).toBeFocused();
  // The result that waits behind the replay takes no Enter.
  await button(page, 'Close the replay').blur();
  await page.keyboard.press('Enter', { delay: 1000 });
  await button(page, 'Close the replay').press('Enter');
  await expect(page.getByTestId('more')).toBeFocused();
  await page.getByTestId('result').getByRole('heading').press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
});

test('under forced colours the chosen element stands out', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openLevel(page, 1);
  await choose(page, 'fire');
  const colours = await page
    .locator('button[data-element] b')
    .evaluateAll((names) => names.map((name) => getComputedStyle(name).backgroundColor));
  expect(colours.map((colour) => colour === colours[1])).toEqual([false, true, false, false, false]);
});

for (const [width, height] of [
  [260, 490],
  [195, 370],
  [412, 390],
]) {
  test(`at ${width}×${height} every control can be reached, from set-up to result`, async ({ page }) => {
    /** A trial tap scrolls to its target, and fails if something else lies over it. */
    async function reachAll(within = page.locator('main')) {
      for (const control of await within.locator('a, button, input').filter({ visible: true }).all())
        await control.tap({ trial: true, force: (await control.getAttribute('aria-disabled')) === 'true' });
    }
    await page.setViewportSize({ width, height });
    await openFree(page, { armies: [LOSES, mirrored(LOSES)] });
    for (const next of ['confirm', 'confirm', 'take-over', 'confirm', 'fight']) {
      await expect(page.getByTestId(next)).toBeVisible();
      await reachAll();
      await page.getByTestId(next).tap();
    }
    await page.getByTestId('skip').tap();
    await expectResult(page, 'draw');
    await reachAll();
    await page.getByTestId('more').tap();
    await reachAll(page.getByRole('dialog'));
  });
}

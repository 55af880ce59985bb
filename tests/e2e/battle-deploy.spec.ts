import { levelOf } from '../../src/lib/battle/campaign';
import { choose, deploy, dragFloor, expectBagua, expectUnits, onScreen } from './support/battle';
import { lossOn, openLevel, tapFloor } from './support/battle';
import { readRecord } from './support/record';
import { button, expect, saved, test, visit } from './support/test';

async function placed(page) {
  await saved(page);
  return (await readRecord(page)).parts['battle.deployments'][1];
}

function expectNear(unit, { x, y }) {
  expect(Math.hypot(unit.x - x, unit.y - y)).toBeLessThan(3);
}

test.beforeEach(({ page }) => visit(page, 'battle/play/?level=1'));

test('card, placing, refusals, dragging and taking back, by touch', async ({ page }) => {
  const [status, card] = [page.getByTestId('status'), page.getByTestId('element-card')];
  const water = page.locator('button[data-element="water"]');
  await page.getByTestId('fight').tap({ force: true });
  await expect(status).toHaveText('Send someone onto the stage first.');

  await water.tap();
  await expect(card).toContainText('Overcomes Fire');
  await water.tap();
  await expect(card).toBeHidden();
  await water.tap();
  for (const x of [-100, 0, 100]) await tapFloor(page, { x, y: 100 });
  await expectBagua(page, 100);

  for (const [spot, reason] of [
    [{ x: 0, y: -60 }, 'Keep to your own half.'],
    [{ x: 0, y: 200 }, 'Not enough bagua left for that one.'],
    [{ x: 26, y: 100 }, 'Someone already stands there.'],
  ]) {
    await tapFloor(page, spot);
    await expect(status).toHaveText(reason);
    await expectUnits(page, 3);
  }

  await dragFloor(page, [
    { x: 0, y: 100 },
    { x: 20, y: 160 },
    { x: 50, y: 220 },
  ]);
  expectNear((await placed(page))[1], { x: 50, y: 220 });
  await tapFloor(page, { x: -85, y: 110 });
  await page.getByTestId('take-back').tap();
  await expectBagua(page, 400);

  await saved(page);
  await page.reload();
  await expectUnits(page, 2);
  await expect(page.getByTestId('line-ups')).toContainText(
    'You: Water, back centre; Water, middle right. Enemy: Fire',
  );
  await button(page, 'Clear all').tap();
  await expectBagua(page, 1000);
});

test('the card leaves the enemy and the front of the player’s half in view', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const element of ['wood', 'fire', 'earth', 'metal', 'water']) {
    await choose(page, element);
    const card = await page.getByTestId('element-card').boundingBox();
    expect(card.y).toBeGreaterThan((await onScreen(page, { x: 0, y: 140 })).y);
  }
});

test('a ghost shows whom it overcomes and which ally feeds it', async ({ page }) => {
  await deploy(page, [{ element: 'metal', x: 0, y: 100 }]);
  await choose(page, 'water');
  const marks = (mark) => page.getByTestId('arena').getByText(mark);
  await dragFloor(
    page,
    [
      { x: 150, y: 250 },
      { x: 60, y: 100 },
    ],
    {
      async meanwhile() {
        await expect(page.getByTestId('ghost')).toBeVisible();
        await expect(marks('克')).toHaveCount(2);
        await expect(marks('生')).toHaveCount(1);
        await expectUnits(page, 1);
      },
    },
  );
  expectNear((await placed(page))[1], { x: 60, y: 100 });
});

test('after a rotation a unit lands under the finger', async ({ page }) => {
  await deploy(page, [{ element: 'wood', x: -120, y: 60 }]);
  await page.setViewportSize({ width: 844, height: 390 });
  await deploy(page, [{ element: 'wood', x: 130, y: 230 }]);
  expectNear((await placed(page))[1], { x: 130, y: 230 });
});

test('the tips teach one thing at a time, and can be skipped and replayed', async ({ page }) => {
  const status = page.getByTestId('status');
  await expect(status).toHaveText('Tap Water: it overcomes Fire.');
  await expect(page.locator('button[data-element="water"]').getByTestId('tip-ring')).toBeVisible();
  await expect(page.getByTestId('briefing')).toBeHidden();
  await choose(page, 'water');
  await expect(status).toContainText('tap your half');
  await expect(page.getByTestId('arena').getByTestId('tip-ring')).toBeVisible();
  await tapFloor(page, { x: 0, y: 100 });
  await expect(page.getByTestId('tip-ring')).toHaveCount(0);
  await expect(status).toContainText('克');
  await expect(status).toContainText('Add more');
  await tapFloor(page, { x: 60, y: 100 });
  await choose(page, 'metal');
  await expect(status).toContainText('生');
  await button(page, 'Skip tips').tap();
  await expect(status).toContainText('Water puts out fire');
  await page.getByTestId('menu').tap();
  await button(page, 'Show the tips again').tap();
  await expect(status).toContainText('tap your half');
});

test('the star goal follows the army, and steps down once it is reached', async ({ page }) => {
  const goal = page.getByTestId('menu');
  await expect(goal).toContainText('Spend up to 750');
  await deploy(
    page,
    [-60, 0].map((x) => ({ element: 'water', x, y: 100 })),
  );
  await expect(goal).toContainText('150 to spare');
  await deploy(page, [{ element: 'earth', x: 60, y: 100 }]);
  await expect(goal).toContainText(/\b50 to spare/);
  await deploy(page, [{ element: 'wood', x: 120, y: 100 }]);
  await expect(goal).toContainText('Any win');
  await expectBagua(page, 100);
});

test('a battle by keyboard alone', async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('5 Enter ArrowLeft Enter ArrowLeft Enter 1 ArrowDown Enter');
  await expectBagua(page, 0);
  await expect(page.getByText('Placed Wood, middle centre. 0 bagua left.')).toBeAttached();
  await press('Delete ArrowUp Enter ArrowLeft Shift+ArrowDown Enter');
  expect((await placed(page)).map(({ x, y }) => [x, y])).toEqual([
    [0, 120],
    [-30, 120],
    [-90, 130],
  ]);

  const tabTo = async (name) => {
    const isFocused = () => page.evaluate((name) => document.activeElement.dataset.testid === name, name);
    await page.getByTestId(name).waitFor();
    for (let tabs = 0; tabs < 20 && !(await isFocused()); tabs++) await press('Tab');
    await press('Enter');
  };
  await tabTo('fight');
  await tabTo('skip');
  await expect(page.getByTestId('result')).toHaveAttribute('data-outcome', 'win');
  await tabTo('next');
  await expectBagua(page, 1600);
});

test('a guardian’s power and the stars are shown before the fight', async ({ page }) => {
  await openLevel(page, 6);
  await expect(page.getByTestId('briefing')).toContainText(/Spring’s Return: .*heal/s);
  await expect(page.getByTestId('menu')).toContainText(/Spend up to \d/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('all ten kinds can be touched at 320 px, and chosen by their keys', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openLevel(page, 22);
  const kinds = page.locator('button[data-kind]');
  await expect(kinds).toHaveCount(10);
  for (const kind of await kinds.all()) {
    await expect(kind).toBeInViewport({ ratio: 1 });
    const { width, height } = await kind.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await page.keyboard.press('0');
  await expect(kinds.last()).toHaveAttribute('aria-pressed', 'true');
});

test('a unit shows its reach and whom it goes for first, and so does a foe', async ({ page }) => {
  const { ruleset, enemy } = levelOf(1, 2);
  const rangeOf = (id) => String(ruleset.kinds.find((kind) => kind.id === id).figures.range);
  await openLevel(page, 1, lossOn(1));
  for (const [unit, words] of [
    [lossOn(1)[0], /It goes for their \w+ first/],
    [enemy[0], 'It goes for your Wood first'],
  ]) {
    await tapFloor(page, unit);
    await expect(page.getByTestId('status')).toContainText(words);
    await expect(page.getByTestId('reach')).toHaveAttribute('r', rangeOf(unit.element));
    await expect(page.getByTestId('reach')).toHaveAttribute('cy', String(unit.y));
    await expect(page.getByTestId('target')).toBeVisible();
  }
});

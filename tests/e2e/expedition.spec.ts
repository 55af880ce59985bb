import { suggest } from '../../src/lib/expedition/bot';
import { coinsOf, foesOf, newRun, play, previewOf } from '../../src/lib/expedition/rules';
import { campOf } from '../fixtures/expedition-positions';
import { campOnScreen, cellOf, expectPhase, openRun, runAt, runWhere } from './support/expedition';
import { savedRun, tapMove } from './support/expedition';
import { readyOffline } from './support/offline';
import { readRecord } from './support/record';
import { expectStandard, LOOKS } from './support/standard';
import { calm, counter, doubleTap, expect, saved, test, visit } from './support/test';

const status = (page) => page.getByTestId('status');
const expectCamp = (page, { camp }) => expect.poll(() => campOnScreen(page)).toEqual(camp);
const placing = (run, cell) => previewOf(run, { type: 'place', cell });
const cellWhere = (run, suits) =>
  run.camp.findIndex((_, cell) => placing(run, cell) && suits(placing(run, cell)));
const lostFight = () =>
  runWhere((run) => run.phase === 'fight' && run.day > 2 && run.fights.at(-1).kept[0] === 0);

const faceOf = async (tool) => [await tool.innerText(), await tool.locator('svg').innerHTML()];

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down on the first target and slides it over the rest. Returns what lifts it. */
async function hold(page, ...targets) {
  await calm(page);
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const [nth, target] of targets.entries())
    await touch(nth ? 'touchMove' : 'touchStart', [await centreOf(target)]);
  return () => touch('touchEnd', []);
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a whole run by touch, with a reload in each phase, pays once and opens as a link', async ({
    page,
    context,
    browser,
  }) => {
    let run = newRun(7);
    await openRun(page, run);
    await readyOffline(page);
    await context.setOffline(true);

    const reloaded = new Set();
    async function reloadOnce() {
      if (run.day === 1 || reloaded.has(run.phase)) return;
      reloaded.add(run.phase);
      expect(await savedRun(page)).toEqual(run);
      await page.reload();
      await expectPhase(page, run.phase);
    }

    // Two days of good play and then none, so that the lanterns soon go out.
    while (!run.over) {
      const wanted = run.day <= 2 && run.phase === 'build' ? suggest(run) : undefined;
      const move = wanted ?? { type: { build: 'fight', fight: 'settle', market: 'leave' }[run.phase] };
      if (move.type === 'settle') {
        await page.getByTestId('skip').tap();
        const outcome = run.fights.at(-1).won ? 'win' : 'loss';
        await expect(page.getByTestId('result')).toHaveAttribute('data-outcome', outcome);
        if (run.day === 1)
          await expect(page.getByTestId('earned')).toHaveText('Reach day 4 to bring coins home.');
        await page.getByTestId('onward').tap();
      } else await tapMove(page, move);
      if (move.type === 'fight' && run.steps > 0) await page.getByTestId('confirm').tap();

      const played = play(run, move);
      run = played.run;
      await expectPhase(page, run.phase);
      if (played.events.some(({ type }) => type === 'gift')) await page.getByTestId('take-gift').tap();
      else await reloadOnce();
      if (run.phase === 'build') await expectCamp(page, run);
    }
    expect([...reloaded]).toEqual(['build', 'fight', 'market', 'end']);
    expect(coinsOf(run)).toBeGreaterThan(0);
    await expect(page.getByTestId('paid')).toHaveAttribute('data-value', String(coinsOf(run)));
    expect((await readRecord(page)).parts.coins).toBe(coinsOf(run));

    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.getByTestId('more').tap();
    await page.getByTestId('share').first().tap();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain('#hz');

    const friend = await browser.newPage({ serviceWorkers: 'block' });
    await visit(friend, (await copied()).match(/http\S+/)[0]);
    await friend.getByTestId('same-road').tap();
    await expectPhase(friend, 'build');
    await expect(friend.getByTestId('hand')).toHaveAttribute('data-piece', newRun(7).hand);
    await friend.close();
  });
});

test('a held piece shows its merge, and only the lift makes it; undo takes it back', async ({ page }) => {
  const merges = (preview) => preview.merges.length > 0 && preview.feeds.length > 0;
  const run = runWhere((run) => run.phase === 'build' && cellWhere(run, merges) >= 0);
  const cell = cellWhere(run, merges);
  await openRun(page, run);

  const lift = await hold(page, page.getByTestId('hand'), cellOf(page, cell));
  await expect(status(page)).toHaveText(/Merges into .+ feeds /);
  await expect(page.locator('.begging')).toHaveCount(
    placing(run, cell).merges.flatMap(({ from }) => from).length,
  );
  await expectCamp(page, run);
  await lift();
  await expectCamp(page, placing(run, cell));
  expect(await counter(page, 'ring')).toBe(placing(run, cell).arcs.length);

  await page.getByTestId('undo').tap();
  await expectCamp(page, run);
  await page.keyboard.press('u');
  await expect(status(page)).toHaveText('Only today’s last step can be taken back.');

  // Both tools are Merge Village's, in name and drawing.
  const faces = () => Promise.all(['undo', 'hint'].map((tool) => faceOf(page.getByTestId(tool))));
  const inCamp = await faces();
  await visit(page, 'merge/play/');
  expect(inCamp).toEqual(await faces());
});

test('a unit is dragged or sent home, a lift off the camp is no step, and a double tap is one', async ({
  page,
}) => {
  let run = runAt(2);
  const make = (move) => (run = play(run, move).run);
  const [from, to] = [run.camp.findIndex(Boolean), run.camp.indexOf(null)];
  await openRun(page, run);

  await (
    await hold(page, cellOf(page, to), page.getByTestId('look'))
  )();
  await (
    await hold(page, cellOf(page, from), cellOf(page, to))
  )();
  await expectCamp(page, make({ type: 'move', from, to }));
  await tapMove(page, { type: 'sendHome', cell: to });
  await expectCamp(page, make({ type: 'sendHome', cell: to }));
  await doubleTap(page, cellOf(page, to));
  expect(await savedRun(page)).toEqual(make({ type: 'place', cell: to }));
  await expect(page.getByTestId('send-home')).toBeHidden();
});

test('three specialists that stand apart are pointed out, and a full camp asks before wasting steps', async ({
  page,
}) => {
  const taught = { ...runAt(5), camp: campOf({ 0: 'wood-2', 1: 'wood-2', 23: 'wood-2' }) };
  await openRun(page, taught);
  await page.getByRole('button', { name: 'Skip tips' }).tap();
  await expect(status(page)).toContainText('Drag the marked Herbalist');
  await expect(page.locator('.framed')).toHaveCount(2);
  await (
    await hold(page, cellOf(page, 23), page.locator('.framed:not([data-piece])'))
  )();
  await expect(status(page)).toContainText('Master Herbalist!');

  await openRun(page, { ...taught, camp: taught.camp.map(() => 'wood-1') });
  await page.getByTestId('fight').tap();
  await expect(page.getByRole('dialog')).toContainText('steps will go unused');
});

test('a newcomer is taught, asks for a hint, and plays by keyboard', async ({ page }) => {
  await visit(page, 'expedition/play/');
  await expect(status(page)).toContainText('This half is your camp');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(cellOf(page, 7)).toHaveAccessibleName(/^Row 2, column 2: \w+ spirit$/);
  await expect(status(page)).toContainText('three will merge');

  const run = await savedRun(page);
  await page.keyboard.press('h');
  const advice = suggest(run);
  const pointedAt = { place: `[data-cell="${advice.cell}"].framed`, plate: '.plate.pointed' };
  await expect(page.locator(pointedAt[advice.type] ?? '.pointed, .framed').first()).toBeVisible();

  await page.keyboard.press('f');
  await expect(page.getByRole('dialog')).toContainText(`${run.steps} steps will go unused`);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await savedRun(page)).toEqual(run);
});

test('the fight starts on the camp’s own floor, and a second tab cannot take it back', async ({
  page,
  context,
}) => {
  const run = runWhere((run) => run.phase === 'build' && run.steps === 0 && foesOf(run).length === 2);
  await openRun(page, run);
  const other = await context.newPage();
  await visit(other, 'expedition/play/');
  await page.bringToFront();

  const floor = await page.getByTestId('arena').boundingBox();
  await doubleTap(page, page.getByTestId('fight'));
  await expect(page.getByTestId('skip')).toBeEnabled();
  expect(await page.getByTestId('arena').boundingBox()).toEqual(floor);
  await saved(page);
  await expectPhase(other, 'fight');
  expect(await savedRun(other)).toEqual(play(run, { type: 'fight' }).run);
});

test('charms are counted as they fire, a loss names its cause, and a reload keeps the result', async ({
  page,
}) => {
  const run = lostFight();
  const { charms } = run.fights.at(-1);
  await openRun(page, run);
  await page.getByRole('radio', { name: '×4' }).check();
  await expect(page.getByTestId('firings')).toContainText(/×[1-9]/);
  await expect(page.getByTestId('cause')).toContainText(/\w+ \w+.*\./);
  await expect(page.getByTestId('firings').locator('b')).toHaveText(
    charms.map(({ firings }) => `×${firings}`),
  );
  await page.getByTestId('more').tap();
  await page.getByTestId('report').tap();
  await expect(page.getByRole('dialog').getByText(/^Fired/)).toHaveCount(charms.length);

  // The fight is not played again: there is nothing to pause.
  await page.reload();
  await expect(page.locator('[data-testid=result], [data-testid=pause]')).toHaveAttribute(
    'data-outcome',
    'loss',
  );
  await page.waitForTimeout(1000);
  await page.keyboard.press('Enter');
  await expectPhase(page, play(run, { type: 'settle' }).run.phase);
});

for (const look of LOOKS)
  test.describe(`in ${look.locale}`, () => {
    test.use(look);

    test('the camp and a result meet the standard', async ({ page }) => {
      await openRun(page, runAt(10));
      await expectStandard(page, 'expedition-camp');
      await page.getByTestId('look').tap();
      await expectStandard(page, 'expedition-foe');
      await openRun(page, lostFight());
      await page.getByTestId('skip').tap();
      await expect(page.getByTestId('cause')).toBeVisible();
      await expectStandard(page, 'expedition-result');
    });
  });

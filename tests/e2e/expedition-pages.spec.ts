import { BitWriter } from '../../src/lib/core/bits';
import { dayOf } from '../../src/lib/core/day';
import { writeCode } from '../../src/lib/core/share-code';
import { suggest } from '../../src/lib/expedition/bot';
import { MAX_MOVES, writeRunCode } from '../../src/lib/expedition/link';
import * as rules from '../../src/lib/expedition/rules';
import words from '../../src/lib/i18n/en/expedition';
import sharing from '../../src/lib/i18n/en/sharing';
import { campOnScreen, expectPhase, openRun, partsWith, runAt, runWhere } from './support/expedition';
import { readRecord, seedSave } from './support/record';
import { expectStandard, LOOKS } from './support/standard';
import { button, calm, counter, doubleTap, expect, saved, test, visit } from './support/test';

const { RULES, hexagramOf, play, socketOf, stallsOf } = rules;

const stallOf = (run, type) =>
  stallsOf(run).findIndex(({ ware, price }) => ware.type === type && price <= run.bagua);
const marketWith = (type) => runWhere((run) => run.moves.at(-1).type === 'settle' && stallOf(run, type) >= 0);
const firstTrigrams = marketWith('trigram');
const lastFight = runWhere(
  (run) => run.phase === 'fight' && play(run, { type: 'settle' }).run.over === 'won',
);
const won = play(lastFight, { type: 'settle' }).run;
const linkTo = (run) => `expedition/shared/#${writeRunCode(run)}`;

const stall = (page, nth) => page.locator(`[data-stall="${nth}"]`);
const socket = (page, nth) => page.locator(`[data-socket="${nth}"]`);
const savedRun = async (page, mode = 'own') => {
  await saved(page);
  return JSON.parse((await readRecord(page)).parts[`expedition.${mode}`].snapshot);
};

/** By a finger, which stays down until the returned function is called. */
async function drag(page, from, to) {
  await calm(page);
  const browser = await page.context().newCDPSession(page);
  for (const [type, target] of [
    ['touchStart', from],
    ['touchMove', to],
  ]) {
    const { x, y, width, height } = await target.boundingBox();
    await browser.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
  }
  return () => browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a trigram shows its hexagram and number before it is paid for, once', async ({ page }) => {
  const run = firstTrigrams;
  const nth = stallOf(run, 'trigram');
  const { ware, price } = stallsOf(run)[nth];
  const above = socketOf(0, 'above');
  const charm = { below: run.trigrams[socketOf(0, 'below')], above: ware.trigram };
  await openRun(page, run, { 'expedition.lessons': ['market'] });
  const talk = page.getByTestId('talk');
  await expect(talk).toContainText('Drag a trigram');

  const lift = await drag(page, stall(page, nth), socket(page, above));
  await expect(talk).toContainText(hexagramOf(charm).meaning);
  await expect(talk).toContainText(words.what[charm.above](rules.charmNumbers(run, charm).amount));
  await expect(page.locator('.slot').first()).toHaveText(hexagramOf(charm).meaning);
  await lift();
  expect((await savedRun(page)).trigrams).toEqual(run.trigrams);

  await doubleTap(page, page.getByTestId('buy'));
  await expectPhase(page, 'market');
  expect(await counter(page, 'bagua')).toBe(run.bagua - price);
  await expect(talk).not.toContainText('Drag a trigram');

  const spare = run.trigrams.length - 1;
  await socket(page, above).tap();
  await socket(page, spare).tap();
  await saved(page);
  await page.reload();
  await expect(socket(page, spare)).toHaveAttribute('data-trigram', ware.trigram);
  await expect(stall(page, nth)).toContainText('Sold');
});

test('the market is played by keys, hints, and says why it refuses', async ({ page }) => {
  const run = runWhere((run) => run.phase === 'market' && suggest(run).type === 'buy');
  const advice = suggest(run);
  const after = play(run, advice).run;
  await openRun(page, run);
  await page.keyboard.press('h');
  await expect(stall(page, advice.stall)).toHaveAttribute('aria-pressed', 'true');
  await page.getByTestId('buy').press('Enter');
  await expect(page.getByTestId('bagua')).toHaveAttribute('data-value', String(after.bagua));
  await expect(page.getByText(/^Bought: /)).toBeAttached();
  await page.keyboard.press(String(advice.stall + 1));
  await expect(page.getByTestId('talk')).toContainText('Sold!');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'build');
});

test('thinning takes the chosen spirit out of the bag', async ({ page }) => {
  const run = marketWith('thin');
  const fires = ({ bag }) => bag.filter((element) => element === 'fire').length;
  await openRun(page, run);
  await stall(page, stallOf(run, 'thin')).tap();
  await expect(page.getByTestId('buy')).toHaveAttribute('aria-disabled', 'true');
  await button(page, `Fire ${fires(run)}`).tap();
  await page.getByTestId('buy').tap();
  await expect(page.getByTestId('leave')).toBeVisible();
  expect(fires(await savedRun(page))).toBe(fires(run) - 1);
});

test('a won run pays once, opens a trial, and is written in the book and the records', async ({ page }) => {
  await openRun(page, lastFight);
  await page.getByTestId('skip').tap();
  await page.getByTestId('onward').tap();
  await expect(page.getByTestId('paid')).toHaveAttribute('data-value', String(RULES.coinsForWin));
  await expect(page.getByTestId('best-charm')).toContainText(hexagramOf(rules.bestCharmOf(won)).meaning);
  await expect(page.getByTestId('next-building')).toBeVisible();
  await saved(page);
  await page.reload();
  await page.getByTestId('more').tap();
  await page.getByTestId('share-picture').tap();
  await expect(page.getByRole('img', { name: /^Expedition · Wayfarers/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Book of Changes' }).tap();
  const fired = rules.firedCharmsOf({ fights: won.fights.slice(-1) });
  await expect(page.locator('[data-hexagram].found')).toHaveCount(fired.length);
  await expect(page.locator('[data-hexagram="3"]')).toHaveText('Sprouting');

  await visit(page, 'expedition/');
  expect(await counter(page, 'coins')).toBe(RULES.coinsForWin);
  await button(page, 'Records').tap();
  await expect(page.getByRole('row').last()).toHaveText(/Wayfarers\s*1\s*1\s*Won · Open Road/);
  await visit(page, 'expedition/play/');
  await page.getByTestId('again').tap();
  await expectPhase(page, 'build');
  expect((await savedRun(page)).trial).toBe(2);
});

test('the village opens a school, and a run in hand gives way only when asked', async ({ page }) => {
  const [, school, shut] = RULES.schools;
  const run = runAt(3);
  await seedSave(page, { ...partsWith(run), 'village.built': [school.opensWith] });
  await visit(page, `village/?plot=${school.opensWith}`);
  await expect(page.getByText(`the ${words.schools[school.id].name}.`)).toBeVisible();
  await page.getByTestId('opened').tap();
  await expect(page.locator(`[data-school="${school.id}"] input`)).toBeChecked();
  await expect(page.locator(`[data-school="${shut.id}"] input`)).toBeDisabled();
  await expect(page.locator('[data-trial="2"] input')).toBeDisabled();
  await page.getByTestId('set-out').tap();
  await button(page, 'Cancel').tap();
  expect((await savedRun(page)).day).toBe(run.day);
  await page.getByTestId('set-out').tap();
  await page.getByTestId('confirm').tap();
  await expectPhase(page, 'build');
  expect(await savedRun(page)).toMatchObject({ school: school.id, day: 1 });
});

test('the daily expedition starts a streak, and hides a friend’s until it is over', async ({ page }) => {
  const daily = rules.dailyRun(dayOf(new Date()));
  await visit(page, linkTo(daily));
  await page.getByRole('link', { name: 'Play today’s' }).tap();
  await page.locator('button[data-cell="8"]').tap();
  await expect.poll(() => campOnScreen(page)).toContain(daily.hand);
  await saved(page);
  await visit(page, 'expedition/');
  await expect(page.getByTestId('daily')).toContainText('Daily streak: 1');
});

test('a friend watches a run day by day, and plays the same seed', async ({ page }) => {
  await visit(page, linkTo(won));
  await expect(page.getByRole('group', { name: 'Fights' }).getByRole('button')).toHaveCount(
    won.fights.length,
  );
  await page.getByTestId('watch').tap();
  for (const [nth, fight] of won.fights.slice(0, 2).entries()) {
    if (nth > 0) await page.getByTestId('next-day').tap();
    await page.getByTestId('skip').tap();
    await expect(page.getByTestId('result')).toHaveAttribute('data-outcome', fight.won ? 'win' : 'loss');
  }
  await page.goBack();
  await expect(page.getByRole('button', { pressed: true })).toHaveText('2');
  await page.getByTestId('same-road').tap();
  await expectPhase(page, 'build');
  expect((await savedRun(page, 'friend')).seed).toBe(won.seed);
});

test('each kind of bad link gets its own message', async ({ page }) => {
  const code = writeRunCode(won);
  const links = {
    missing: '',
    cut: code.slice(0, -20),
    altered: code.slice(0, 40) + (code[40] === '2' ? '3' : '2') + code.slice(41),
    tooLong: writeRunCode({ ...won, moves: new Array(MAX_MOVES + 1).fill({ type: 'plate' }) }),
    newer: writeCode({ kind: 'e', version: 1 }, new BitWriter().writeName('expedition-99')),
    invalid: writeRunCode({ ...won, moves: [...won.moves, { type: 'fight' }] }),
  };
  for (const [reason, hash] of Object.entries(links)) {
    await page.goto(`expedition/shared/#${hash}`);
    await expect(page.getByTestId('problem')).toContainText(sharing.refusal[reason]);
  }
});

for (const look of LOOKS)
  test.describe(`${look.locale}, ${look.colorScheme}`, () => {
    test.use(look);

    test('the market, the road and a run’s end meet the standard', async ({ page }) => {
      const run = runWhere((run) => stallOf(run, 'trigram') >= 0 && rules.slotsOf(run).every(Boolean));
      await openRun(page, run);
      await expectStandard(page, 'market');
      await page.getByTestId('road-strip').tap();
      await expectStandard(page, 'road');
      await openRun(page, won);
      await expectStandard(page, 'end');
    });

    test('the pages meet the standard', async ({ page }) => {
      test.slow();
      await seedSave(page, { ...partsWith(firstTrigrams), 'expedition.book': { 3: 7 } });
      for (const path of ['', 'schools/', 'book/', 'guide/']) {
        await visit(page, `expedition/${path}`);
        await expectStandard(page, `expedition/${path}`);
      }
      await visit(page, linkTo(won));
      await expect(page.getByTestId('shared-run')).toBeVisible();
      await expectStandard(page, 'shared');
    });
  });

// What follows a loss: its cause, the moment that shows it, a hint, and at last a line-up.
import { causeOfLoss } from '../../src/lib/battle/bot';
import { ECONOMY, levelOf } from '../../src/lib/battle/campaign';
import { armyCost, cheapestCost } from '../../src/lib/battle/rules/engine';
import { unit } from '../fixtures/battle-armies';
import {
  expectBagua,
  fight,
  LOSES,
  lossOn,
  openFight,
  seedCampaign,
  skipFight,
  WORKER,
} from './support/battle';
import { campaignAt } from './support/campaign-progress';
import { button, expect, test, visit } from './support/test';

test('a loss names its cause, and a tap plays that moment and holds it', async ({ page }) => {
  const { ruleset, arena, enemy } = levelOf(1, 2);
  const { type, tick } = causeOfLoss({ ruleset, arena, placements: [...LOSES, ...enemy] });
  const cause = page.getByTestId('cause');
  await openFight(page, 1, LOSES);
  await skipFight(page);
  await expect(cause).toHaveAttribute('data-cause', type);
  await expect(page.getByTestId('remedy')).not.toBeEmpty();
  await expect(page.getByTestId('purse-note')).toHaveText('Each loss leaves less for your next army.');
  const sentence = (await cause.innerText()).replace('See it', '').trim();
  await cause.tap();
  await expect(page.getByTestId('moment')).toHaveText(sentence);
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveValue(String(tick));
  await page.goBack();
  await expect(cause).toBeFocused();
});

test('the coach hints first, can be stopped or fail, and its line-up wins the one star that it said', async ({
  page,
}) => {
  const [dialog, lineUp] = [page.getByRole('dialog'), page.getByTestId('line-up')];
  await openFight(page, 1, [unit('water', 0, 0, 120)]);
  await skipFight(page);
  await page.getByTestId('cause').waitFor();
  await page.getByTestId('coach').tap();
  await expect(page.getByTestId('hint')).toContainText('Water puts out fire');
  await expect(dialog).toContainText('earns only one star');

  await page.route(WORKER, () => {});
  await lineUp.tap();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').tap();
  await expect(page.getByRole('progressbar')).toBeHidden();

  await page.route(WORKER, (route) => route.abort());
  await lineUp.tap();
  await expect(dialog).toContainText('I lost my thread');

  await page.unrouteAll();
  await lineUp.tap();
  await expect(page.getByTestId('status')).toContainText('This wins');
  await expect(page.getByTestId('change').first()).toBeVisible();
  await expect(page.getByTestId('menu')).toContainText('Coach’s line-up');
  expect(await fight(page)).toBe('win');
  await expect(page.getByTestId('result')).toContainText('1 of 3 stars');
  await expect(page.getByTestId('next-star')).toContainText('The coach’s line-up earns one star');
});

test('with too little bagua for any known win, the coach offers to start again', async ({ page }) => {
  await openFight(page, 6, lossOn(6), 300);
  await skipFight(page);
  await expect(page.getByTestId('purse-low')).toContainText('bring 2,800 here');
  await page.getByTestId('coach').tap();
  await expect(page.getByRole('dialog')).toContainText('100 bagua is too little');
  await expect(page.getByTestId('line-up')).toHaveCount(0);
  await page.getByTestId('start-again').tap();
  await expect(page).toHaveURL(/level=3$/);
  await expectBagua(page, 1000);

  // After a first-edition fight, the purse is judged by the second edition, on which the next try is played.
  const [first, second] = [levelOf(5, 1), levelOf(5, 2)];
  const enough = armyCost(second.ruleset, second.knownWin);
  const byFirstEdition = first.starsUnder[1] - cheapestCost(first.ruleset);
  expect(enough, 'a level on which the editions disagree').not.toBe(byFirstEdition);
  const underWay = { 'battle.fight': { id: 1, level: 5, army: LOSES, counted: false } };
  for (const [left, warnings] of [
    [enough - 50, 1],
    [enough, 0],
  ]) {
    await seedCampaign(page, campaignAt(5, left + ECONOMY.loss), underWay);
    await visit(page, 'battle/play/?level=5');
    expect(await skipFight(page)).toBe('loss');
    await expect(page.getByTestId('purse-low')).toHaveCount(warnings);
  }
});

test('a level says so before the fight when the purse is short', async ({ page }) => {
  await seedCampaign(page, { cleared: 1, runs: { 2: { balance: 1200, won: [3] } } });
  await visit(page, 'battle/play/?level=4');
  await page.getByTestId('menu').tap();
  await expect(page.getByRole('dialog').getByTestId('purse-short')).toContainText('bring 1,600 here');
});

test('losses on the first level lead to a full purse, not to another hopeless try', async ({ page }) => {
  await openFight(page, 1, LOSES, 800);
  await skipFight(page);
  await expect(page.getByTestId('purse-low')).toContainText('bring 1,000 here');
  await page.getByTestId('afresh').tap();
  await expect(page).toHaveURL(/level=1$/);
  await expectBagua(page, 1000);
});

test('the coach says the same when its search finds nothing', async ({ page }) => {
  await openFight(page, 2, LOSES, 300);
  await skipFight(page);
  await page.getByTestId('coach').tap();
  await page.getByTestId('line-up').tap();
  await expect(page.getByRole('dialog')).toContainText('100 bagua is too little');
  await expect(page.getByTestId('start-again')).toBeVisible();
});

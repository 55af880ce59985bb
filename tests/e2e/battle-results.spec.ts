// Results, fights and half-placed armies keep their place through Back, Forward, reloads and other tabs.
import { writeBattleCode } from '../../src/lib/battle/link';
import { mirrored } from '../../src/lib/battle/rules';
import { choose, copiedBy, deploy, expectBagua, expectResult, expectUnits, fight } from './support/battle';
import {
  fromMore,
  layersClosed,
  LOSES,
  openFight,
  openFree,
  reload,
  resultTitled,
  seedCampaign,
  skipFight,
  winOn,
  WINS,
} from './support/battle';
import { IN_CHAPTER_THREE } from './support/campaign-progress';
import { readRecord, seedSave } from './support/record';
import { button, expect, setHidden, test, visit } from './support/test';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const linkTo = (kind, placements) =>
  `battle/shared/#${writeBattleCode({ kind, limit: { kind: 'count', count: 5 }, placements })}`;
const CHALLENGE = linkTo('beat', WINS[1]);
const WATCH = linkTo('watch', [...LOSES, ...mirrored(WINS[1])]);
const ARMIES = [LOSES, mirrored(WINS[1])];

async function fromMenu(page, name) {
  await page.getByTestId('menu').tap();
  await link(page, name).tap();
}

const BATTLES = {
  'a level': {
    start: (page) => openFight(page, 1, LOSES),
    before: (page) => expectUnits(page, 1),
    async reopen(page) {
      await visit(page, 'battle/levels/');
      await link(page, 'Last result of level 1').tap();
    },
  },
  'a free battle': {
    start: (page) => openFree(page, { step: 'fight', armies: ARMIES }),
    before: (page) => expect(button(page, 'Deploy')).toBeVisible(),
    async reopen(page) {
      await visit(page, 'battle/free/');
      await link(page, 'Last result').tap();
    },
  },
  'a shared fight': {
    async start(page) {
      await visit(page, WATCH);
      await page.getByTestId('fight').tap();
    },
    before: (page) => expect(page.getByTestId('fight')).toBeVisible(),
    async reopen(page) {
      await visit(page, WATCH);
      await fromMenu(page, 'Last result');
    },
  },
};

for (const [name, { start, before, reopen }] of Object.entries(BATTLES)) {
  test(`the result of ${name} has an address, opens again whole, and counts once`, async ({
    page,
    context,
  }) => {
    await start(page);
    await skipFight(page);
    const address = page.url();
    expect(address).toContain('show=result');
    if (name === 'a level') await page.getByTestId('cause').waitFor();
    const words = await page.getByTestId('result').textContent();
    const { parts } = await readRecord(page);
    async function expectSame(tab = page) {
      await expect(tab.getByTestId('result')).toHaveText(words);
      await expect(tab).toHaveURL(address);
    }

    await fromMore(page, 'Replay');
    await expect(page.getByRole('slider')).toBeVisible();
    await page.goBack();
    await expectSame();
    await layersClosed(page);
    await page.goBack();
    await before(page);
    await expect(page.getByTestId('result')).toHaveCount(0);
    await page.goForward();
    await expectSame();
    await reload(page);
    await expectSame();

    const other = await context.newPage();
    await reopen(other);
    await expectSame(other);
    await fromMore(other, 'Report');
    await expect(other.getByRole('table')).toHaveCount(2);
    await other.goBack();
    await copiedBy(other, name === 'a shared fight' ? 'Share fight' : 'Share army');
    await expectSame();
    const after = (await readRecord(page)).parts;
    expect([after['battle.campaign'], after.coins]).toEqual([parts['battle.campaign'], parts.coins]);
  });
}

test('another tab’s fight leaves a result open, and an old result coaches with the bagua of today', async ({
  page,
  context,
}) => {
  await openFight(page, 1, [{ element: 'water', side: 0, x: 0, y: 120 }]);
  await skipFight(page);
  const other = await context.newPage();
  await visit(other, 'battle/play/?level=1');
  await deploy(other, LOSES);
  await fight(other);
  await expect(other.getByTestId('balance')).toHaveText('−200 · 600 in the purse');
  await expect(page.getByTestId('balance')).toHaveText('−200 · 800 after this fight');

  const { parts } = await readRecord(page);
  const poor = { ...parts['battle.campaign'], runs: { 1: { balance: 100, won: [] } } };
  await seedSave(other, { ...parts, 'battle.campaign': poor });
  // A record written behind the app's back is noticed when a tab returns to the front.
  await setHidden(page, false);
  await page.getByTestId('coach').tap();
  await page.getByTestId('line-up').tap();
  await expect(page.getByText('100 bagua is too little')).toBeVisible();
});

test('the coach of a result opened from the map leads to a win, and the army that it replaces is kept', async ({
  page,
}) => {
  await openFight(page, 1, [{ element: 'water', side: 0, x: 0, y: 120 }]);
  await skipFight(page);
  await visit(page, 'battle/play/?level=1');
  await deploy(page, LOSES);
  await button(page, 'Back').tap();
  await link(page, 'Last result of level 1').tap();
  await page.getByTestId('result').waitFor();
  await page.goBack();
  await link(page, 'Last result of level 1').tap();
  await page.getByTestId('coach').tap();
  await page.getByTestId('line-up').tap();
  await expect(page.getByTestId('status')).toContainText('This wins');
  await page.getByTestId('menu').tap();
  await button(page, 'Undo: bring the army back').tap();
  await expect(page.getByTestId('line-ups')).toContainText('You: Wood, middle centre.');
});

test('a fight under way says so when another level is chosen, and the address names it', async ({ page }) => {
  await openFight(page, 1, LOSES);
  await page.getByTestId('pause').tap();
  await button(page, 'Leave').tap();
  await page.getByRole('link', { name: /^Level 2 / }).tap();
  await expect(page.getByTestId('status')).toContainText('Level 1’s fight was still under way');
  await expect(page).toHaveURL(/\?level=1$/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Map' })).toBeVisible();
});

test('a repeat win offers the next level, and Back from that finds the map', async ({ page }) => {
  const fight = { id: 1, ruleset: 'elements-2', level: 3, army: winOn(3), counted: false };
  await seedSave(page, { ...IN_CHAPTER_THREE, 'battle.fight': fight });
  await visit(page, 'battle/levels/');
  await page.getByRole('link', { name: /^Level 3 / }).tap();
  await skipFight(page);
  await fromMore(page, 'Play again');
  await page.getByTestId('fight').tap();
  await skipFight(page);
  await button(page, 'Next level').tap();
  await expect(page).toHaveURL(/\?level=4$/);
  await expectBagua(page, 3400);

  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Map' })).toBeVisible();
  await page.goForward();
  await expectUnits(page, 0);
  await page.goForward();
  await expectResult(page, 'win');
});

test('what is added to an address hides no battle, nor does a result that is not there', async ({ page }) => {
  await seedCampaign(page, { cleared: 1 });
  for (const path of [
    'battle/play/?level=2?from=timeline',
    'battle/play/?utm_source=x&level=2。#_=_',
    'battle/play/?level=2&show=result',
    CHALLENGE.replace('#', '?show=result&from=groupmessage#') + '?wechat_redirect',
  ]) {
    await visit(page, path);
    await expectUnits(page, 0);
    await expect(page).not.toHaveURL(/show=result/);
  }
  await visit(page, 'battle/free/?show=result');
  await expect(button(page, 'Deploy')).toBeVisible();
  await expect(page).toHaveURL(/free\/$/);
});

test('a challenge is stated before the tips, and its army and fight outlast the help and a reload', async ({
  page,
}) => {
  async function visitHelp() {
    await link(page, 'How to play').tap();
    await expect(page.getByTestId('cycles')).toBeVisible();
    await reload(page);
    await link(page, 'Back').tap();
  }
  await visit(page, CHALLENGE);
  await expect(page.getByTestId('challenge')).toHaveText('Beat this line-up with up to 5 units.');
  await expect(page.getByTestId('status')).toContainText(/Tap \w+: it overcomes/);
  await choose(page, 'wood');
  await expect(page.getByTestId('status')).toContainText('tap your half');

  await deploy(page, LOSES);
  await page.getByTestId('menu').tap();
  await visitHelp();
  await expectUnits(page, 1);
  await reload(page);
  await expectUnits(page, 1);

  await page.getByTestId('fight').tap();
  await reload(page);
  await page.getByTestId('pause').tap();
  await visitHelp();
  expect(await skipFight(page)).toBe('loss');
  await reload(page);
  await expectResult(page, 'loss');
  await page.getByTestId('retry').tap();
  await expectUnits(page, 1);
});

test('taking on a shared fight’s winner is a challenge with its own address', async ({ page }) => {
  await visit(page, WATCH);
  await fight(page);
  await button(page, 'Take on the winner').tap();
  await expect(page).toHaveURL(new RegExp(`${CHALLENGE}$`));
  await expect(page.getByTestId('challenge')).toBeVisible();
  await page.goBack();
  await expect(resultTitled(page, 'Player two wins')).toBeVisible();
});

test('neither Back, Forward, a reload nor an old result shows player one’s army without a hand-over', async ({
  page,
}) => {
  const heading = (name) => expect(page.getByRole('heading', { name })).toBeVisible();
  await openFree(page, { step: 'fight', armies: ARMIES });
  await skipFight(page);
  await button(page, 'Rematch').tap();
  await page.getByTestId('confirm').tap();
  await page.getByTestId('take-over').tap();
  await expectUnits(page, 4);

  await page.goBack();
  await expect(button(page, 'Rematch')).toHaveCount(0);
  await expect(button(page, 'Back to the battle under way')).toBeVisible();
  await page.goForward();
  await expectUnits(page, 4);

  await button(page, 'Back').tap();
  await heading('Pass to player two');
  await button(page, 'Back').tap();
  await heading('Pass to player one');
  await reload(page);
  await heading('Pass to player one');
  await expect(page.getByTestId('arena')).toHaveCount(0);
  await button(page, 'I’m player one').tap();
  await expectUnits(page, 1);
});

test('a fight of a newer version’s ruleset raises the alert, and is not written over', async ({ page }) => {
  const fight = {
    id: 1,
    ruleset: 'elements-9',
    level: 1,
    army: [{ ...LOSES[0], kind: 'x' }],
    counted: false,
  };
  await seedSave(page, { 'battle.fight': fight });
  await page.goto('battle/play/?level=1');
  await expect(page.getByRole('alert')).toContainText('from a newer Hezhan');
  await deploy(page, LOSES);
  await page.getByTestId('fight').tap();
  expect((await readRecord(page)).parts['battle.fight']).toEqual(fight);
});

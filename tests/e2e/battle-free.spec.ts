import { writeBattleCode } from '../../src/lib/battle/link';
import { mirrored } from '../../src/lib/battle/rules';
import { choose, deploy, dragFloor, expectBagua, expectUnits, fight, LOSES } from './support/battle';
import { playLevel, seedCampaign, skipFight, tapFloor, WINS, WORKER } from './support/battle';
import { copiedBy, reload, resultTitled } from './support/battle';
import { readRecord } from './support/record';
import { button, expect, test, visit } from './support/test';

const confirm = (page) => page.getByTestId('confirm').tap();

async function setUp(page, ...choices) {
  await seedCampaign(page, { cleared: 1 });
  await visit(page, 'battle/free/');
  for (const choice of choices) await page.getByRole('radio', { name: choice }).tap();
}

test('two friends, from counts to winner, through reloads, and shared with a stranger', async ({
  page,
  browser,
}) => {
  const lineUps = page.getByTestId('line-ups');
  await setUp(page);
  for (let taps = 0; taps < 4; taps++) await button(page, 'Player one: fewer').tap();
  await expect(button(page, 'Player one: fewer')).toBeDisabled();
  await confirm(page);
  await deploy(page, LOSES);
  await tapFloor(page, { x: 100, y: 200 });
  await expect(page.getByTestId('status')).toHaveText('Your army is full.');
  await confirm(page);
  await expect(page.getByTestId('arena')).toHaveCount(0);

  await page.getByTestId('take-over').tap();
  await deploy(page, mirrored(WINS[1]));
  await reload(page);
  await expectUnits(page, 4);
  await expect(lineUps).not.toContainText('Wood');
  await confirm(page);
  await expect(lineUps).toContainText(/Player one: Wood.*Player two: Water/);
  await page.getByTestId('fight').tap();
  await reload(page);
  await skipFight(page);
  await expect(resultTitled(page, 'Player two wins')).toBeVisible();
  const { parts } = await readRecord(page);
  expect([parts['battle.campaign'], parts.coins]).toEqual([{ runs: {}, stars: {}, cleared: 1 }, undefined]);

  const links = [await copiedBy(page, 'Share fight'), await copiedBy(page, 'Share army')];
  await button(page, 'Rematch').tap();
  await expectUnits(page, 1);

  const stranger = await browser.newPage();
  await visit(stranger, links[0]);
  await fight(stranger);
  await expect(resultTitled(stranger, 'Player two wins')).toBeVisible();
  await button(stranger, 'Take on the winner').tap();
  await expect(stranger.getByTestId('line-ups')).toContainText(/^\s*Enemy: Water/);
  await stranger.goto(links[1]);
  await expect(stranger.getByTestId('status')).toContainText(/Tap \w+: it overcomes/);
  await deploy(stranger, LOSES);
  expect(await fight(stranger)).toBe('loss');
  await stranger.close();
});

test('the spy says that it looks, deploys at equal bagua, and is asked again if its worker fails', async ({
  page,
}) => {
  await setUp(page, 'Spy', 'By purse');
  await confirm(page);
  await expectBagua(page, 1500);
  await button(page, 'Skip tips').tap();
  await expect(page.getByTestId('status')).toContainText('The Spy is watching');
  await deploy(page, WINS[1]);
  await page.route(WORKER, (route) => route.abort());
  await confirm(page);
  await expect(page.getByText('Your opponent stopped')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').tap();
  expect(await fight(page)).toBe('loss');
  await expect(resultTitled(page, 'Spy wins')).toBeVisible();
});

test('a blind rival says so, and the five-element rules leave the specialists out', async ({ page }) => {
  const kinds = page.locator('button[data-kind]');
  await setUp(page, 'Captain');
  await confirm(page);
  await button(page, 'Skip tips').tap();
  await expect(page.getByTestId('status')).toContainText('The Captain will deploy without seeing your army');
  await expect(kinds).toHaveCount(10);
  await button(page, 'Back').tap();
  await page.getByRole('radio', { name: 'Five elements only' }).tap();
  await confirm(page);
  await expect(kinds).toHaveCount(5);
  await deploy(page, LOSES);
  await confirm(page);
  await fight(page);
  const { ruleset, armies } = (await readRecord(page)).parts['battle.free.result'];
  expect([ruleset, armies[1].map(({ kind }) => kind)]).toEqual(['elements-1', Array(5).fill(undefined)]);
});

test('the sandbox is filled by dragging, up to 250 units', async ({ page }) => {
  await setUp(page, 'Cowherd', 'Sandbox');
  await confirm(page);
  await choose(page, 'metal');
  const rows = Array.from({ length: 13 }, (_, row) => [-340, 340].map((x) => ({ x, y: 30 + row * 40 })));
  await dragFloor(
    page,
    rows.flatMap((ends, row) => (row % 2 ? ends.reverse() : ends)),
    { width: 720 },
  );
  await expectUnits(page, 250);
  await confirm(page);
  expect(await fight(page)).toMatch(/win|loss/);
});

test('a level’s line-up is shared as a challenge at its own cost', async ({ page }) => {
  await playLevel(page, 1, WINS[1].slice(0, 3));
  await visit(page, await copiedBy(page, 'Share army'));
  await expectBagua(page, 850);
});

test('a bad link is refused with its cause, and a changed hash opens the new link', async ({ page }) => {
  const codeFor = (bagua) =>
    writeBattleCode({ kind: 'beat', limit: { kind: 'bagua', bagua }, placements: WINS[1] });
  const code = codeFor(1000);
  await visit(page, 'battle/shared/');
  for (const [hash, cause] of [
    ['nothing', 'no game code'],
    [code.slice(0, -4), 'cut short'],
    [code.slice(0, 12) + (code[12] === 'a' ? 'b' : 'a') + code.slice(13), 'changed on its way'],
    [codeFor(500), 'breaks the rules'],
  ]) {
    await page.goto(`battle/shared/#${hash}`);
    await expect(page.getByTestId('problem')).toContainText(cause);
  }
  await page.goto(`battle/shared/#“${code.slice(0, 9)} ${code.slice(9)}” go on`);
  await deploy(page, LOSES);
  await page.goto(`battle/shared/#${codeFor(2000)}`);
  await expectBagua(page, 2000);
});

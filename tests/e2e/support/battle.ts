import { fitLineUp, levelOf } from '../../../src/lib/battle/campaign';
import { campaignAt } from './campaign-progress';
import { seedSave } from './record';
import { calm, expect, saved, visit } from './test';

/** Where a point of the floor is on the screen now. `width` is the floor's own: 720 in the sandbox. */
export async function onScreen(page, { x, y }, width = 360) {
  const box = await page.getByTestId('arena').boundingBox();
  const scale = box.width / width;
  return { x: box.x + box.width / 2 + x * scale, y: box.y + box.height / 2 + y * scale };
}

export async function tapFloor(page, point, width) {
  await calm(page);
  const { x, y } = await onScreen(page, point, width);
  await page.touchscreen.tap(x, y);
}

/** Drags a finger through points of the floor. `meanwhile` runs before it lifts. */
export async function dragFloor(page, points, { width, meanwhile } = {}) {
  await calm(page);
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const [i, point] of points.entries())
    await touch(i ? 'touchMove' : 'touchStart', [await onScreen(page, point, width)]);
  await meanwhile?.();
  await touch('touchEnd', []);
  await browser.detach();
}

export async function choose(page, kind) {
  const button = page.locator(`button[data-kind="${kind}"]`);
  if ((await button.getAttribute('aria-pressed')) !== 'true') await button.tap();
}

export const expectUnits = (page, count) =>
  expect(page.getByTestId('units')).toHaveAttribute('data-value', String(count));

/** Places `{ element, x, y }` units by touch. */
export async function deploy(page, army) {
  let count = Number(await page.getByTestId('units').getAttribute('data-value'));
  for (const unit of army) {
    await choose(page, unit.kind ?? unit.element);
    await tapFloor(page, unit);
    await expectUnits(page, ++count);
  }
}

/** Skips the fight on screen, and gives its outcome once that is saved. */
export async function skipFight(page) {
  await page.getByTestId('skip').tap();
  const outcome = await page.getByTestId('result').getAttribute('data-outcome');
  await saved(page);
  return outcome;
}

export async function fight(page) {
  await page.getByTestId('fight').tap();
  return skipFight(page);
}

export async function playLevel(page, level, army) {
  await visit(page, `battle/play/?level=${level}`);
  await deploy(page, army);
  return fight(page);
}

/** Starts a test from a campaign, as in `seedCampaign(page, { cleared: 1 })`, which opens free battle. */
export const seedCampaign = (page, campaign, otherParts) =>
  seedSave(page, { 'battle.campaign': { runs: {}, stars: {}, cleared: 0, ...campaign }, ...otherParts });

/** Opens a level on a fight that is under way. */
export async function openFight(page, level, army, balance) {
  const fight = { id: 1, ruleset: levelOf(level, 2).ruleset.id, level, army, counted: false };
  await seedCampaign(page, campaignAt(level, balance), { 'battle.fight': fight });
  await visit(page, `battle/play/?level=${level}`);
}

/** Opens a level with an army on its floor. */
export async function openLevel(page, level, army = [], otherParts = {}) {
  await seedCampaign(page, campaignAt(level), { 'battle.deployments': { [level]: army }, ...otherParts });
  await visit(page, `battle/play/?level=${level}`);
}

const army = (...units) => units.map(([element, x, y]) => ({ element, side: 0, x, y }));

/** Line-ups that win the first two levels with room to spare, and one that loses anywhere. */
export const WINS = {
  1: army(['water', -90, 120], ['water', -40, 120], ['fire', 60, 120], ['metal', -60, 170]),
  2: army(
    ['earth', -30, 120],
    ['earth', 10, 120],
    ['earth', 50, 120],
    ['water', -40, 170],
    ['water', 0, 170],
    ['fire', 40, 170],
    ['metal', -20, 210],
  ),
};
export const LOSES = army(['wood', 0, 120]);

/** The same for levels 3 to 22, however they are tuned. */
export const winOn = (level) => levelOf(level, 2).knownWin;
export const lossOn = (level) => fitLineUp(levelOf(level, 2), LOSES);

export const resultTitled = (page, name) => page.getByRole('region', { name });

/** Taps one of the buttons or links behind a result's "More". */
export async function fromMore(page, name) {
  await page.getByTestId('more').tap();
  await page.getByRole('dialog').getByText(name, { exact: true }).tap();
}

export const expectBagua = (page, bagua) =>
  expect(page.getByTestId('bagua')).toHaveAttribute('data-value', String(bagua));

export const expectResult = (page, outcome) =>
  expect(page.getByTestId('result')).toHaveAttribute('data-outcome', outcome);

/** Waits until a closed report or replay has given back its entry in the history. */
export const layersClosed = (page) => page.waitForFunction(() => !history.state.layers);

export async function reload(page) {
  await saved(page);
  await page.reload();
}

/** The link that one of a result's ways to share copies. */
export async function copiedBy(page, name) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await fromMore(page, name);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toContain('#hz');
  await page.keyboard.press('Escape');
  await layersClosed(page);
  return read();
}

/** Opens a free battle between friends, of five units a side unless `battle` says otherwise. */
export async function openFree(page, battle) {
  const limit = { kind: 'count', count: 5 };
  const usual = { step: 'setUp', rival: 'friend', limits: [limit, limit], armies: [[], []] };
  await seedCampaign(page, { cleared: 1 }, { 'battle.free': { ...usual, ...battle } });
  await visit(page, 'battle/free/');
}

/** The address of a battle worker, to hold it up or break it with `page.route`. */
export const WORKER = '**/workers/**';

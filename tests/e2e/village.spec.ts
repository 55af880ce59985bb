import { readFileSync } from 'node:fs';
import { suggest } from '../../src/lib/merge/bot';
import { PUZZLES, startPuzzle } from '../../src/lib/merge/puzzles';
import { gridOf, play, rulesetOf } from '../../src/lib/merge/rules';
import { BUILDINGS } from '../../src/lib/village/buildings';
import {
  almostOver,
  botGame,
  cell,
  openMerge,
  playable,
  result,
  savedPart,
  seen,
  tapCell,
} from './support/merge';
import { readyOffline } from './support/offline';
import { openProfile } from './support/profile';
import { readRecord, seedSave, writeRecord } from './support/record';
import { serveSite } from './support/site';
import { expectStandard } from './support/standard';
import { button, counter, doubleTap, expect, saved, test, visit } from './support/test';

const site = (page, id) => page.locator(`[data-site="${id}"]`);
const card = (page) => page.getByTestId('village-card');
const expectCoins = (page, coins) =>
  expect(page.getByTestId('coins')).toHaveAttribute('data-value', `${coins}`);
const expectBuilt = (page, id) => expect(site(page, id)).toHaveAttribute('data-state', 'building');

/** Plays where the Hint button points. */
async function followHint(page) {
  const pointed = page.locator('[data-mark="pointed"]');
  await button(page, 'Hint').tap();
  await tapCell(page, await pointed.getAttribute('data-at'));
}

async function solve(page, game) {
  const { plate } = gridOf(rulesetOf(game));
  while (!game.over) {
    const move = suggest(game);
    await tapCell(page, move.cell ?? plate);
    game = play(game, move).game;
  }
}

test('an empty profile earns a building, a land and a puzzle, and has them after a restart, offline', async ({
  browserName,
}, info) => {
  const server = await serveSite();
  const open = () => openProfile(info.outputPath(browserName), server.url, { reducedMotion: 'reduce' });
  let { context, page } = await open();
  await openMerge(page);
  const aim = () => page.getByTestId('aim');
  await expect(aim()).toHaveText('Merge to earn coins, and build your village');
  while ((await counter(page, 'coins')) < BUILDINGS[0].price) await followHint(page);
  await expect(aim()).toHaveText('Tap your coins to build the Bamboo gate!');
  await button(page, 'What you are playing for').tap();
  await expect(page.getByTestId('next-building')).toContainText('It opens a new land');
  await button(page, 'Keep playing').tap();
  await saved(page);

  await visit(page, 'merge/');
  await page.getByRole('link', { name: /Build!/ }).tap();
  await page.locator('[data-choice="bamboo-gate"]').tap();
  await page.getByTestId('build').tap();
  await expectBuilt(page, 'bamboo-gate');
  await page.getByTestId('opened').tap();
  await playable(page);
  await expect(page.locator('.board')).toHaveAttribute('data-place', 'bamboo');
  for (let moves = 0; moves < 3; moves++) await followHint(page);
  await saved(page);
  await expect(aim()).toHaveText('Raise the Panda lodge for your village');
  const grove = await seen(page);
  delete grove.coins;

  const [{ id }] = PUZZLES;
  await visit(page, 'merge/puzzles/');
  await page.locator(`[data-puzzle="${id}"]`).tap();
  await playable(page);
  await expect(aim()).toHaveText('Win 10 coins towards the Reading hut');
  await solve(page, startPuzzle(id));
  await expect(result(page)).toHaveAttribute('data-ending', 'solved');
  await saved(page);
  const { coins } = (await readRecord(page)).parts;

  await readyOffline(page);
  await context.close();
  await server.stop();
  ({ context, page } = await open());
  await visit(page, 'village/');
  await expectBuilt(page, 'bamboo-gate');
  await expectCoins(page, coins);
  await openMerge(page, 'merge/play/?mode=bamboo');
  expect(await seen(page)).toMatchObject(grove);
  await visit(page, 'merge/puzzles/');
  await expect(page.locator(`[data-puzzle="${id}"] .stamp`)).toBeVisible();
  await context.close();
});

test('a result says how near the next building is, and leads to its plot', async ({ page }) => {
  const { game, cells } = botGame('classic', 21);
  const built = BUILDINGS.slice(0, 8).map(({ id }) => id);
  await seedSave(page, { ...savedPart(almostOver(game)), 'village.built': built, coins: 100 });
  await openMerge(page);
  await cell(page, cells.at(-1)).tap();
  await expect(result(page)).toBeVisible();
  await saved(page);
  const short = BUILDINGS[8].price - (await readRecord(page)).parts.coins;
  await expect(page.getByTestId('next-building')).toHaveText(
    `${short} coins to the Chess pavilion It opens twelve new puzzles`,
  );
  await page.getByTestId('next-building').tap();
  await expect(card(page).getByRole('heading')).toHaveText('Chess pavilion');
  await expect(card(page).getByRole('link')).toHaveText(`Play for ${short} more coins`);
  await expectStandard(page, 'village');
});

test('a save of format 1 has its coins to spend', async ({ page }) => {
  const { record } = JSON.parse(readFileSync('tests/fixtures/saves/format-1.profile.json', 'utf8'));
  await writeRecord(page, record);
  await visit(page, 'village/');
  await expectCoins(page, record.parts.coins);
  await site(page, 'cottage').tap();
  await page.getByTestId('build').tap();
  await expectCoins(page, record.parts.coins - 20);
  await expect(page.getByTestId('speech')).toHaveText('A roof! Now, about the fish…');
});

test('feats already done stand as monuments, in the village and on the start screen', async ({ page }) => {
  await seedSave(page, { 'merge.made': ['7'], 'village.built': ['cottage'] });
  await visit(page, 'merge/');
  const scene = page.getByTestId('village-scene');
  await expect(scene.locator('[data-role="building"]')).toHaveAttribute('data-of', 'cottage');
  await expect(scene.locator('[data-role="monument"]')).toHaveAttribute('data-of', 'palace');

  await visit(page, 'village/');
  await expect(site(page, 'palace')).toHaveAttribute('data-state', 'monument');
  await site(page, 'streak').tap();
  await expect(card(page)).toContainText('seven days running. No coin buys this.');
});

test('a village with nothing to afford leads back to the board', async ({ page }) => {
  await visit(page, 'village/');
  await expectStandard(page, 'village');
  await card(page).getByRole('link', { name: 'Play' }).tap();
  await playable(page);
});

test('an unknown plot says so, and one that is not on offer cannot be built', async ({ page }) => {
  await seedSave(page, { coins: 5000 });
  await visit(page, 'village/?plot=moon');
  await expect(card(page)).toContainText('There is no plot “moon”.');
  await visit(page, 'village/?plot=lantern-stall');
  await expect(card(page)).toContainText('After 2 more buildings');
  await expect(page.getByTestId('build')).toHaveCount(0);
});

test('a double tap, a reload and a second tab never pay twice', async ({ page, context }) => {
  await seedSave(page, { coins: 80 });
  await visit(page, 'village/?plot=bamboo-gate');
  await doubleTap(page, page.getByTestId('build'));
  await saved(page);
  await expect(page).toHaveURL(/village/);
  await page.reload();
  await expectBuilt(page, 'bamboo-gate');
  await expectCoins(page, 70);

  // The second tab hears no news of the first, so both believe that the plot is empty.
  const behind = await context.newPage();
  await behind.addInitScript(() => delete window.BroadcastChannel);
  for (const tab of [page, behind]) await visit(tab, 'village/?plot=cottage');
  for (const tab of [page, behind]) {
    await tab.getByTestId('build').tap();
    await saved(tab);
  }
  for (const tab of [page, behind]) await expectCoins(tab, 50);
  expect((await readRecord(page)).parts).toMatchObject({
    coins: 50,
    'village.built': ['bamboo-gate', 'cottage'],
  });
});

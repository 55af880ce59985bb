// Tests that need further builds. Builds share a working folder, so these run one after another.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { openMerge, playMoves, seen } from './support/merge';
import { expectAllGamesPlay, faceOf, readyOffline, ROUTES } from './support/offline';
import { serveSite } from './support/site';
import { button, expect, saved, setHidden, test, visit } from './support/test';

test.describe.configure({ mode: 'default', timeout: 420_000 });

function build(folder, variables) {
  execSync('npx vite build', { env: { ...process.env, BUILD_DIR: folder, ...variables }, stdio: 'pipe' });
  return folder;
}

const contextFor = (browser, site) => browser.newContext({ baseURL: site.url, serviceWorkers: 'allow' });

test('an update is found on return, offered outside play, and leaves an open game alone', async ({
  browser,
}, info) => {
  const next = build(info.outputPath('next'), { BUILD_VERSION: '99.0.0' });
  const first = await serveSite();
  const context = await contextFor(browser, first);
  const [menu, game] = [await context.newPage(), await context.newPage()];
  await visit(menu, 'settings/');
  await expect(menu.getByTestId('offline')).toHaveAttribute('data-state', 'ready');
  await expect(menu.getByTestId('version')).toContainText(JSON.parse(readFileSync('package.json')).version);
  await openMerge(game);
  await playMoves(game, 5);
  await saved(game);
  const before = await seen(game);
  await game.evaluate(() => (window.sameLoad = true));

  await first.stop();
  const second = await serveSite(next, first.port);
  await setHidden(menu, true);
  await setHidden(menu, false);
  await expect(button(menu, 'Update')).toBeVisible();
  await expect(button(game, 'Update')).toHaveCount(0);
  await button(menu, 'Update').tap();
  await expect(menu.getByTestId('version')).toContainText('99.0.0');
  await second.stop();

  // The old tab still fetches its own version's files: here, the bot's worker.
  expect(await seen(game)).toEqual(before);
  await button(game, 'Hint').tap();
  await expect(game.getByTestId('status')).toContainText(/Here|Bomb|plate/);
  await playMoves(game, 1);
  await saved(game);
  const after = await seen(game);
  expect(after).not.toEqual(before);
  expect(await game.evaluate(() => window.sameLoad)).toBe(true);

  await openMerge(menu);
  expect(await seen(menu)).toEqual(after);
  await context.close();
});

test('under a sub-path, every route and all three games work offline', async ({
  browser,
  page: atRoot,
}, info) => {
  const site = await serveSite(build(info.outputPath('nested'), { BASE_PATH: '/games/hezhan' }));
  expect(site.url).toMatch(/\/games\/hezhan\/$/);
  const context = await contextFor(browser, site);
  const page = await context.newPage();
  await visit(page, './');
  await readyOffline(page);
  await site.stop();

  for (const route of ROUTES) {
    expect(await faceOf(page, route), route).toEqual(await faceOf(atRoot, route));
    const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
    expect(
      links.filter((link) => !link.startsWith(site.url)),
      route,
    ).toEqual([]);
  }
  await expectAllGamesPlay(page);
  await context.close();
});

test('a build refuses a folder that holds other files', () => {
  const folder = test.info().outputPath('documents');
  mkdirSync(folder);
  writeFileSync(`${folder}/letter.txt`, 'keep me');
  expect(() => build(folder)).toThrow('holds other files');
  expect(readdirSync(folder)).toEqual(['letter.txt']);
});

import { coldStartFiles } from '../../scripts/weights';
import { playMoves } from './support/merge';
import { expectBothGamesPlay, faceOf, readyOffline, ROUTES } from './support/offline';
import { openProfile } from './support/profile';
import { serveSite } from './support/site';
import { counter, expect, test, visit } from './support/test';

test('Chromium finds nothing that stops an install', async ({ site }, info) => {
  const { context, page } = await openProfile(info.outputPath('profile'), site.url);
  await visit(page, './');
  await readyOffline(page);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data).icons.map(({ purpose }) => purpose)).toContain('maskable');
  await context.close();
});

test('after one visit home, with the server stopped, every route opens and both games play', async ({
  page: online,
}, info) => {
  const site = await serveSite();
  const { context, page } = await openProfile(info.outputPath('profile'), site.url);
  await visit(page, './');
  await readyOffline(page);
  await site.stop();

  expect(ROUTES).toContain('./battle/levels/');
  for (const route of ROUTES) expect(await faceOf(page, route), route).toEqual(await faceOf(online, route));
  expect(await faceOf(page, 'merge/rules')).toEqual(await faceOf(online, 'merge/rules/'));
  await visit(page, 'no/such/page');
  await expect(page.getByTestId('problem')).toContainText('/no/such/page');
  await page.goto('notices.txt');
  await expect(page.locator('body')).toContainText('SIL Open Font License');

  await visit(page, 'settings/');
  await expect(page.getByTestId('offline')).toHaveAttribute('data-state', 'ready');
  expect(
    await page.evaluate(() => document.fonts.load('1em Brush', '合战').then(({ length }) => length)),
  ).toBe(1);
  await expectBothGamesPlay(page);
  await context.close();
});

test('the files that the size check counts are all that a playable board needs', async ({ page }) => {
  const counted = coldStartFiles().map((file) => `/${file.replace('index.html', '')}`);
  await page.route(
    ({ pathname }) => !counted.includes(pathname),
    () => {},
  );
  await visit(page, 'merge/play/');
  await expect(page.locator('button[data-cell]')).toHaveCount(36);
  await playMoves(page, 1);
  await expect.poll(() => counter(page, 'steps')).toBe(149);
});

test('the board’s page asks for its large files first, and has them compiled ahead', async ({ request }) => {
  const text = async (address) => (await request.get(address)).text();
  const page = await text('merge/play/');
  const links = page.match(/(?<=<link href=")[^"]+/g);
  expect(links.map((link) => link.split('/').at(-2)).join()).toMatch(/^(chunks,)+(assets,)+(entry|nodes)/);
  const scripts = await Promise.all(links.filter((link) => link.endsWith('.js')).map(text));
  expect(scripts.filter(({ length }) => length > 10_000).map((code) => code.split('\n')[0])).toEqual([
    '//# allFunctionsCalledOnLoad',
    '//# allFunctionsCalledOnLoad',
  ]);
});

test('the policy stops a script that the app did not ship', async ({ page, faults }) => {
  await visit(page, './');
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => faults.length).toBe(1);
  faults.length = 0;
});

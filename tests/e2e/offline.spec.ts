import { expectAllGamesPlay, faceOf, readyOffline, ROUTES } from './support/offline';
import { openProfile } from './support/profile';
import { serveSite } from './support/site';
import { expect, test, visit } from './support/test';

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

test('after one visit home, with the server stopped, every route opens and all three games play', async ({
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
  await expectAllGamesPlay(page);
  await context.close();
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

// What the app does when a download fails, or what it has downloaded is taken away.
import { createServer } from 'node:http';
import { createSiteServer } from '../../scripts/serve/server.js';
import { openMerge } from './support/merge';
import { faceOf } from './support/offline';
import { test as base, button, expect, visit } from './support/test';

const test = base.extend({
  /** The built site behind a line that drops each request for which `line.drops` is true. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  line: async ({}, use) => {
    const site = createSiteServer('build');
    const line = { drops: () => false, dropped: [] };
    const server = createServer((request, response) => {
      if (!line.drops(request)) return site.emit('request', request, response);
      line.dropped.push(request.url);
      response.writeHead(503).end();
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    await use(Object.assign(line, { url: `http://127.0.0.1:${server.address().port}/` }));
    server.close();
    server.closeAllConnections();
  },
  baseURL: ({ line }, use) => use(line.url),
});

const expectOffline = (page, state) =>
  expect(page.getByTestId('offline')).toHaveAttribute('data-state', state);

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a page opens by the name of its file, with its query and code', async ({ page, line }) => {
    const [home, merge] = [await faceOf(page, './'), await faceOf(page, 'merge/')];
    await visit(page, 'settings/');
    await expectOffline(page, 'ready');
    line.drops = () => true;
    expect(await faceOf(page, 'index.html')).toEqual(home);
    expect(await faceOf(page, 'merge/index.html?from=chat#top')).toEqual(merge);
    await expect(page).toHaveURL(`${line.url}merge/?from=chat#top`);
  });

  test('deleted caches are not called ready, and are mended while the player waits', async ({
    page,
    line,
  }) => {
    const levels = await faceOf(page, 'battle/levels/');
    await visit(page, 'settings/');
    await expectOffline(page, 'ready');
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    line.drops = ({ url }) => url === '/notices.txt';
    await page.reload();
    await expect.poll(() => line.dropped.length).toBeGreaterThan(1);
    await expectOffline(page, 'preparing');

    line.drops = () => false;
    await expectOffline(page, 'ready');
    line.drops = () => true;
    expect(await faceOf(page, 'battle/levels/')).toEqual(levels);
  });

  for (const file of ['/service-worker.js', '/battle/play/']) {
    test(`an install that fails once on ${file} is tried again`, async ({ page, line }) => {
      line.drops = ({ url }) => url === file && line.dropped.length === 0;
      await visit(page, 'settings/');
      await expectOffline(page, 'ready');
      expect(line.dropped).toEqual([file]);
      line.drops = () => true;
      await visit(page, 'battle/levels/');
      await expect(page).toHaveTitle(/^Map/);
    });
  }
});

test.describe('late code', () => {
  const ERROR_PAGE = /\/nodes\/1\./;

  /** Whether a request is for a script or style that the board's own code asks for. */
  async function lateFiles(request) {
    const html = await (await request.get('merge/play/')).text();
    return (url) =>
      /\.(js|css)$/.test(url) &&
      !ERROR_PAGE.test(url) &&
      !html.includes(new URL(url, 'http://localhost').pathname);
  }

  async function expectMenuOpens(page) {
    await button(page, 'Menu').tap();
    await expect(page.getByRole('dialog').getByRole('switch', { name: 'Music' })).toBeVisible();
  }

  test('that fails once is fetched again', async ({ page, line, request }) => {
    const isLate = await lateFiles(request);
    line.drops = ({ url }) => isLate(url) && !line.dropped.includes(url);
    await openMerge(page);
    await expectMenuOpens(page);
    expect(line.dropped.length).toBeGreaterThan(0);
    await expect(page.getByText('Something went wrong')).toHaveCount(0);
  });

  test('that only the error page needs may fail without alarming the player', async ({ page }) => {
    const held = new Promise((resolve) => page.route(ERROR_PAGE, resolve));
    await openMerge(page);
    await (await held).abort();
    await expectMenuOpens(page);
    await expect(page.getByText('Something went wrong')).toHaveCount(0);
  });

  test('comes after one reload, in a browser that remembers a failed import', async ({ page, request }) => {
    const isLate = await lateFiles(request);
    let loads = 0;
    page.on('request', (sent) => sent.isNavigationRequest() && loads++);
    await page.route('**/*.js', (route) => {
      const remembered =
        loads === 1 && route.request().resourceType() === 'script' && isLate(route.request().url());
      return remembered ? route.abort() : route.continue();
    });
    await page.goto('merge/play/');
    await expect.poll(() => loads).toBe(2);
    await expectMenuOpens(page);
    expect(loads).toBe(2);
  });
});

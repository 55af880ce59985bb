// What a page says before the app has started, or when it cannot.
import { coldStartFiles } from '../../scripts/weights';
import { readyOffline, ROUTES } from './support/offline';
import { serveSite } from './support/site';
import { expect, saved, test, visit } from './support/test';

async function expectOnlyLine(page, line) {
  await expect(page.getByRole('alert')).toContainText(line);
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('svg:visible')).toHaveCount(0);
}

for (const [locale, line] of Object.entries({ 'en-GB': 'too old', 'zh-TW': '瀏覽器太舊' })) {
  test.describe(locale, () => {
    test.use({ locale });
    test('below the floor, one line says so', async ({ page }) => {
      await page.addInitScript(() => (CSS.supports = (query) => !query.includes('container-type')));
      await page.goto('merge/play/');
      await expectOnlyLine(page, line);
    });
  });
}

for (const route of ['./', 'merge/play/', 'battle/']) {
  test(`without its stylesheets, ${route} says so first, and a tap tries again`, async ({ page, faults }) => {
    await page.route('**/*.css', (request) => request.abort());
    await page.goto(route);
    await page.waitForLoadState('networkidle');
    await expectOnlyLine(page, 'did not arrive');
    faults.length = 0;
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), page.getByRole('button').tap()]);
    await saved(page);
    await expect(page.locator('main')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('without its words, a page still says so', async ({ page, faults }) => {
  await page.route(`**/${coldStartFiles('en').at(-1)}`, (request) => request.abort());
  await page.goto('merge/play/');
  await page.waitForLoadState('networkidle');
  await expectOnlyLine(page, 'did not arrive');
  faults.length = 0;
});

test('until the scripts come, a page shows its beads and asks for no font, so that the size check counts all', async ({
  page,
}) => {
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  const scripts = [];
  await page.route('**/*.js', (request) => scripts.push(request));
  await page.goto('merge/play/', { waitUntil: 'commit' });
  await expect
    .poll(() => page.evaluate(() => getComputedStyle(document.body.firstElementChild, '::before').content))
    .toBe('""');
  expect(fonts).toEqual([]);

  await page.route('**/*.js', (request) => request.continue());
  await Promise.all(scripts.map((request) => request.continue()));
  await expect.poll(() => fonts.length).toBeGreaterThan(0);
});

test('odd addresses find their page, online and offline', async ({ browser }) => {
  const site = await serveSite();
  async function tryOddAddresses(page) {
    for (const path of ['100%', 'merge/%E5%90/']) {
      await visit(page, path);
      await expect(page.getByTestId('problem')).toContainText(path.slice(0, 4));
    }
    await visit(page, 'settings/index.html#100%');
    await expect(page.locator('h1')).toHaveText('Settings');
    await expect(page).toHaveURL(`${site.url}settings/#100%25`);
  }
  const online = await browser.newPage({ baseURL: site.url, serviceWorkers: 'block' });
  await tryOddAddresses(online);
  await online.close();

  const installed = await browser.newPage({ baseURL: site.url, serviceWorkers: 'allow' });
  await visit(installed, './');
  await readyOffline(installed);
  await site.stop();
  await tryOddAddresses(installed);
  await installed.close();
});

test('each address previews with its own game’s title and line, without script', async ({ request }) => {
  const GAMES = {
    merge: ['求合体 Merge Village', 'Match three'],
    battle: ['元素战争 Element War', 'five elements'],
    expedition: ['远征 Expedition', 'Merge your army'],
  };
  for (const route of ROUTES) {
    const html = await (await request.get(route)).text();
    const tag = (name) => html.match(`property="og:${name}" content="([^"]*)"`)[1];
    const [title, line] = GAMES[route.split('/')[1]] ?? ['合战 Hezhan', 'Three little games'];
    expect(tag('title'), route).toBe(title);
    expect(tag('description'), route).toContain(line);
  }
});

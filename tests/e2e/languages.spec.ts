import { readdirSync, readFileSync } from 'node:fs';
import { coldStartFiles } from '../../scripts/weights';
import { playMoves } from './support/merge';
import { readyOffline } from './support/offline';
import { serveSite } from './support/site';
import { expect, saved, test, visit } from './support/test';

const SAMPLES = {
  en: { locale: 'en-US', tag: 'en', steps: 'Steps left', settings: 'Settings', battle: 'Element War' },
  zh: { locale: 'zh-CN', tag: 'zh-CN', steps: '剩余步数', settings: '设置', battle: '元素战争' },
  'zh-Hant': { locale: 'zh-HK', tag: 'zh-Hant', steps: '剩餘步數', settings: '設定', battle: '元素戰爭' },
};
const NAMES = { en: 'English', zh: '简体中文', 'zh-Hant': '繁體中文' };

const CHUNKS = '_app/immutable/chunks';
const filesSaying = (word) =>
  readdirSync(`build/${CHUNKS}`)
    .map((file) => `${CHUNKS}/${file}`)
    .filter((file) => file.endsWith('.js') && readFileSync(`build/${file}`, 'utf8').includes(word));

for (const [id, { locale, tag, steps }] of Object.entries(SAMPLES)) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a board is playable with what the size check counts, all asked for by the page itself', async ({
      page,
      site,
    }) => {
      const counted = coldStartFiles(id).map((file) => site.url + file.replace('index.html', ''));
      const asked = [];
      let release;
      const allAsked = new Promise((resolve) => (release = resolve));
      // No script arrives until all have been asked for, so one that another had to name would never come.
      await page.route('**/*', async (route) => {
        const url = route.request().url();
        if (!counted.includes(url)) return;
        asked.push(url);
        if (counted.every((file) => !file.endsWith('.js') || asked.includes(file))) release();
        if (url.endsWith('.js')) await allAsked;
        await route.continue();
      });
      await page.goto('merge/play/', { waitUntil: 'commit' });
      await playMoves(page, 1);
      await expect(page.getByTestId('steps')).toHaveAttribute('data-value', '149');
      await expect(page.getByTestId('steps')).toContainText(steps);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
    });

    test('a visit fetches no other language', async ({ page, site }) => {
      const fetched = [];
      page.on('request', (request) => fetched.push(request.url().replace(site.url, '')));
      await visit(page, 'settings/');
      for (const [other, words] of Object.entries(SAMPLES)) {
        const files = filesSaying(words.battle);
        expect(files.length).toBeGreaterThan(0);
        expect(
          files.some((file) => fetched.includes(file)),
          other,
        ).toBe(other === id);
      }
    });
  });
}

test('every language is there offline, without a reload, and is kept', async ({ browser }) => {
  const site = await serveSite();
  const page = await browser.newPage({ baseURL: site.url, serviceWorkers: 'allow' });
  await visit(page, 'settings/');
  await readyOffline(page);
  await site.stop();
  await page.evaluate(() => (window.sameLoad = true));
  for (const id of ['zh', 'en', 'zh-Hant']) {
    await page.getByText(NAMES[id], { exact: true }).tap();
    await expect(page.locator('h1')).toHaveText(SAMPLES[id].settings);
    await expect(page.locator('html')).toHaveAttribute('lang', SAMPLES[id].tag);
  }
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
  await saved(page);
  await visit(page, 'battle/');
  await expect(page).toHaveTitle(/元素戰爭/);
  await page.close();
});

test('a language that does not arrive leaves the page in the one it had', async ({ page, faults }) => {
  await visit(page, 'settings/');
  await page.route(`**/${CHUNKS}/*`, (route) => route.abort());
  await page.getByText(NAMES.zh, { exact: true }).tap();
  await expect(page.getByText('Something went wrong')).toBeVisible();
  await expect(page.locator('h1')).toHaveText('Settings');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  faults.length = 0;
});

test('the browser’s own translation freezes no live text', async ({ page }) => {
  await visit(page, 'merge/play/');
  // As Chrome and Safari do it: each text that may be translated is swapped for an element.
  const untouched = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ parentElement }) => parentElement.translate))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    return texts.filter((text) => text.isConnected).length;
  });
  expect(untouched).toBeGreaterThan(0);
  await playMoves(page, 1);
  await expect(page.getByTestId('steps')).toContainText('149');
});

import { test as base, expect } from '@playwright/test';
import { serveSite } from './site';

/**
 * Playwright's `test`, on the production build. Any test fails if its pages throw, break the content security
 * policy or ask another origin for anything. A test that provokes errors empties `faults` after checking it.
 */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(String(error.error().stack ?? error.error())));
      context.on(
        'console',
        (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()),
      );
      context.on('request', (request) => {
        if (!/^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** Waits until the page is live, and all that it has done is in IndexedDB. Call it before a reload. */
export const saved = (page) => expect(page.locator('[data-saved="true"]')).toBeAttached();

export async function visit(page, path) {
  await page.goto(path);
  await saved(page);
}

/** Waits until a tap in the last one's place would count as a new tap. A locator's `tap()` waits by itself. */
export const calm = (page) => expect(page.locator('[data-shield]')).toHaveCount(0);

/** Two taps on the middle of `target`, `gap` ms apart, as an unsure thumb makes them. */
export async function doubleTap(page, target, gap = 150) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const browser = await page.context().newCDPSession(page);
  const touch = (type, touchPoints = []) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tap = () => Promise.all([touch('touchStart', [point]), touch('touchEnd')]);
  // On a clock, so that a slow page cannot slow the finger.
  await Promise.all([tap(), new Promise((resolve) => setTimeout(resolve, gap)).then(tap)]);
  await browser.detach();
  await calm(page);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const counter = async (page, name) => Number(await page.getByTestId(name).getAttribute('data-value'));

/** A headless page never hides by itself. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    Object.defineProperty(document, 'visibilityState', {
      value: hidden ? 'hidden' : 'visible',
      configurable: true,
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

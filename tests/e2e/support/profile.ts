import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';

/** A whole browser whose profile outlives it, as a player's does. Call it again with `folder` to restart. */
export async function openProfile(folder, baseURL, options = {}) {
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: findChromium(),
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    serviceWorkers: 'allow',
    baseURL,
    ...options,
  });
  return { context, page: context.pages()[0] };
}

/** Ends every process of a browser at once, with no chance to finish a write. */
export async function prepareKill(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return async () => {
    const closed = new Promise((resolve) => context.once('close', resolve));
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went down with the one before.
      }
    }
    await closed;
  };
}

// The slow phone that the browser benchmarks run on, and the bare page that they compare with.
import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { findChromium } from '../../scripts/chromium.js';
import { fieldFor, randomArmy } from '../../src/lib/battle/bot/armies';
import { arenaFor } from '../../src/lib/battle/rules';
import { chanceFor } from '../../src/lib/core/chance';
import { serveSite } from '../e2e/support/site';
import { visit } from '../e2e/support/test';
import { importReleased } from './release';

export const RUNS = Number(process.env.RUNS ?? 5);
export const FRAME_MS = 1000 / 60;

export const CPU_SLOWDOWN = 4;
const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

export const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><body style="display:grid;grid-template-columns:repeat(6,1fr)">
${Array.from({ length: 36 }, (_, cell) => `<button data-cell="${cell}" style="height:60px"></button>`).join('')}
<script>onpointerup = ({ target }) => (target.textContent = Number(target.textContent) + 1)</script>`;

let built = !!process.env.NO_BUILD;

/** Runs `measure({ browser, site })` on a fresh production build. */
export async function withBrowser(measure) {
  if (!built) execSync('npm run build', { stdio: 'pipe' });
  built = true;
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await measure({ browser, site });
  } finally {
    await browser.close();
    await site.stop();
  }
}

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: Number(process.env.DENSITY ?? 1),
  isMobile: true,
  hasTouch: true,
  locale: 'en-GB',
};

/** A new profile, at full speed until `slowDown`. */
export async function openPhone(browser, baseURL, serviceWorkers = 'block') {
  const context = await browser.newContext({ ...PHONE, baseURL, serviceWorkers });
  await addPaintTimer(context);
  return context.newPage();
}

export async function addPaintTimer(context) {
  // tsx wraps each named function in a helper, which a function sent to the page then calls.
  await context.addInitScript('window.__name = (named) => named');
  await context.addInitScript(() => {
    // A message posted from a frame's callback arrives once that frame is painted.
    window.afterPaint = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        }),
      );
  });
}

/** Opens two random armies that fill `limit`, ready to fight. The link is version 1, which every build reads. */
export async function openFight(browser, site, limit, seed) {
  const placements = [0, 1].flatMap((side) =>
    randomArmy(chanceFor(seed, side), fieldFor(side, arenaFor(limit), limit)),
  );
  const { writeBattleCode } = await importReleased('src/lib/battle/link/index.ts');
  const page = await openPhone(browser, site.url);
  await visit(page, `battle/shared/#${writeBattleCode({ kind: 'watch', limit, placements })}`);
  return page;
}

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return session;
}

export async function narrowLine(session) {
  await session.send('Network.enable');
  // Many hosts have no Brotli.
  await session.send('Network.setExtraHTTPHeaders', { headers: { 'Accept-Encoding': 'gzip' } });
  await session.send('Network.emulateNetworkConditions', LINE);
}

/** A target that is a ratio, as `printTargets` takes it. */
export const atMost = (limit, target, value, baseline) => ({
  target: `${target}: at most ×${limit}`,
  measured: ratio(value, baseline),
  holds: value <= limit * baseline,
});

export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const ratio = (value, baseline) => `×${(value / baseline).toFixed(2)}`;

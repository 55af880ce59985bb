// From asking for the address to a painted board that takes taps.
import { createServer } from 'node:http';
import { readyOffline } from '../e2e/support/offline';
import { serveSite } from '../e2e/support/site';
import { BARE_PAGE, ms, narrowLine, openPhone, ratio, RUNS, slowDown, withBrowser } from './phone';
import { RELEASE, releaseBuild } from './release';
import { median, printTable, printTargets } from './report';

const BOARD = 'merge/play/';

/** Runs in the page, before anything of its own. */
function watchForBoard() {
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelectorAll('button[data-cell]').length < 36) return;
      observer.disconnect();
      const at = performance.now();
      window.afterPaint().then((time) => {
        const fetched = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
        const needed = fetched.filter(({ responseEnd }) => responseEnd <= at);
        resolve({ time, bytes: needed.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) });
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function timeStart(page, address) {
  await page.addInitScript(watchForBoard);
  await narrowLine(await slowDown(page));
  await page.goto(address, { waitUntil: 'commit' });
  const start = await page.evaluate(() => window.playable);
  await page.context().close();
  return start;
}

async function offlineStart(browser) {
  const site = await serveSite();
  const home = await openPhone(browser, site.url, 'allow');
  await home.goto('./');
  await readyOffline(home);
  await site.stop();
  await home.close();
  return timeStart(await home.context().newPage(), BOARD);
}

export default () =>
  withBrowser(async ({ browser, site }) => {
    const bare = createServer((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(BARE_PAGE),
    );
    await new Promise((resolve) => bare.listen(0, '127.0.0.1', resolve));
    const released = await serveSite(releaseBuild());
    const coldStart = async (url) => timeStart(await openPhone(browser, site.url, 'allow'), url);
    const ways = {
      'Bare page of 36 buttons': () => coldStart(`http://127.0.0.1:${bare.address().port}/`),
      'Cold visit': () => coldStart(BOARD),
      [`Cold visit at ${RELEASE}`]: () => coldStart(released.url + BOARD),
      'Offline, after a visit home': () => offlineStart(browser),
    };

    const starts = Object.keys(ways).map(() => []);
    for (let run = 0; run < RUNS; run++)
      for (const [i, start] of Object.values(ways).entries()) starts[i].push(await start());
    bare.close();
    await released.stop();

    const [times, bytes] = ['time', 'bytes'].map((key) =>
      starts.map((runs) => median(runs.map((start) => start[key]))),
    );
    printTable(
      ['Start', 'To a playable board', 'Against bare', 'Downloaded'],
      Object.keys(ways).map((name, i) => [
        name,
        ms(times[i]),
        ratio(times[i], times[0]),
        i < 3 ? `${(bytes[i] / 1000).toFixed(1)} kB` : '',
      ]),
    );
    printTargets([
      {
        target: 'Cold start within ×3.5 of the bare page',
        measured: ratio(times[1], times[0]),
        holds: times[1] <= 3.5 * times[0],
      },
      {
        target: `Cold start within ×1.1 of ${RELEASE}`,
        measured: ratio(times[1], times[2]),
        holds: times[1] <= 1.1 * times[2],
      },
    ]);
  });

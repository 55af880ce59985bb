// Each thread's work for a frame of a fight, from Chromium's trace: today and at the release.
import { serveSite } from '../e2e/support/site';
import { openLateExpedition } from './late-expedition';
import { atMost, ms, openFight, RUNS, slowDown, withBrowser } from './phone';
import { RELEASE, releaseBuild } from './release';
import { median, percentile, printTable, printTargets } from './report';

const FEW = { kind: 'count', count: 10 };
const MANY = { kind: 'sandbox' };
/** The march and the thick of the fight. The thin end would flatter the percentile. */
const TRACED_MS = 10_000;
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/** Every task of a thread counts, and goes to the animation frame that it leads up to. A fight's frames are its worker's. */
async function workPerFrame(browser, page, duration) {
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.waitForTimeout(duration);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.context().close();

  const callbacks = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  const on = (thread) => callbacks.filter(({ tid }) => tid === thread).sort((a, b) => a.ts - b.ts);
  const [frames] = [...new Set(callbacks.map(({ tid }) => tid))].map(on).sort((a, b) => b.length - a.length);
  const { pid, tid: drawing } = frames[0];
  const main = traceEvents.find((event) => event.pid === pid && event.args?.name === 'CrRendererMain').tid;
  function workOf(thread) {
    const work = frames.map(() => 0);
    for (const task of traceEvents) {
      if (task.name !== 'RunTask' || !task.dur || task.pid !== pid || task.tid !== thread) continue;
      const next = frames.findIndex((frame) => frame.ts >= task.ts);
      if (next >= 0) work[next] += task.dur / 1000;
    }
    // The first is partial, and holds the tracer's own start.
    return work.slice(1);
  }
  const work = workOf(main);
  return {
    median: median(work),
    p95: percentile(work, 0.95),
    drawing: percentile(workOf(drawing), 0.95),
    rate: (1000 * work.length) / duration,
  };
}

async function fightFrames(browser, page) {
  await slowDown(page);
  await page.getByTestId('fight').tap();
  await page.getByTestId('pause').waitFor();
  return workPerFrame(browser, page, TRACED_MS);
}

export default () =>
  withBrowser(async ({ browser, site }) => {
    const released = await serveSite(releaseBuild());
    const fights = {
      few: ['20 units', (seed) => openFight(browser, site, FEW, seed)],
      fewBefore: [`The same at ${RELEASE}`, (seed) => openFight(browser, released, FEW, seed)],
      many: ['500 units', (seed) => openFight(browser, site, MANY, seed)],
      manyBefore: [`The same at ${RELEASE}`, (seed) => openFight(browser, released, MANY, seed)],
      late: ['A late expedition, three charms', () => openLateExpedition(browser, site)],
    };
    const runs = Object.fromEntries(Object.keys(fights).map((fight) => [fight, []]));
    for (let run = 0; run < RUNS; run++)
      for (const [fight, [, open]] of Object.entries(fights))
        runs[fight].push(await fightFrames(browser, await open(run)));
    await released.stop();

    const middle = (fight, key) => median(runs[fight].map((run) => run[key]));
    printTable(
      ['Work for a frame', 'Page, median', 'Page, 95th', 'Drawing thread, 95th', 'Frames a second'],
      Object.entries(fights).map(([fight, [name]]) => [
        name,
        ...['median', 'p95', 'drawing'].map((key) => ms(middle(fight, key))),
        middle(fight, 'rate').toFixed(0),
      ]),
    );
    printTargets(
      Object.entries({ p95: 'page', drawing: 'drawing thread' }).flatMap(([key, thread]) => [
        atMost(1.2, `20 units, ${thread}, against ${RELEASE}`, middle('few', key), middle('fewBefore', key)),
        atMost(
          1.2,
          `500 units, ${thread}, against ${RELEASE}`,
          middle('many', key),
          middle('manyBefore', key),
        ),
        atMost(
          1,
          `A late expedition, ${thread}, against 500 units`,
          middle('late', key),
          middle('many', key),
        ),
      ]),
    );
  });

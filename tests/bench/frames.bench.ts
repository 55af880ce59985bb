// The main thread's work for each frame of a fight, from Chromium's trace.
import { BARE_PAGE, ms, openFight, openPhone, RUNS, slowDown, withBrowser } from './phone';
import { median, percentile, printTable, printTargets } from './report';

const FIGHTS = [
  { name: '20 units', limit: { kind: 'count', count: 10 }, under: 8 },
  { name: '500 units', limit: { kind: 'sandbox' }, under: 16 },
];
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

async function bareFrames(browser) {
  const page = await openPhone(browser);
  await page.setContent(BARE_PAGE);
  await slowDown(page);
  await page.evaluate(() => {
    const count = (time) => {
      document.querySelector('button').textContent = Math.round(time);
      requestAnimationFrame(count);
    };
    count(0);
  });
  return workPerFrame(browser, page, TRACED_MS / 4);
}

async function fightFrames(browser, site, limit, seed) {
  const page = await openFight(browser, site, limit, seed);
  await slowDown(page);
  await page.getByTestId('fight').tap();
  await page.getByTestId('pause').waitFor();
  return workPerFrame(browser, page, TRACED_MS);
}

export default () =>
  withBrowser(async ({ browser, site }) => {
    const runs = [[], ...FIGHTS.map(() => [])];
    for (let run = 0; run < RUNS; run++) {
      runs[0].push(await bareFrames(browser));
      for (const [i, { limit }] of FIGHTS.entries())
        runs[i + 1].push(await fightFrames(browser, site, limit, run));
    }
    const middle = (row, key) => median(runs[row].map((run) => run[key]));
    printTable(
      [
        'Main thread’s work for a frame',
        'Median',
        '95th percentile',
        'Drawing thread, 95th',
        'Frames a second',
      ],
      ['Bare page, one button counting', ...FIGHTS.map(({ name }) => name)].map((name, row) => [
        name,
        ms(middle(row, 'median')),
        ms(middle(row, 'p95')),
        ms(middle(row, 'drawing')),
        middle(row, 'rate').toFixed(0),
      ]),
    );
    printTargets(
      FIGHTS.map(({ name, under }, i) => ({
        target: `Under ${under} ms at the 95th percentile with ${name}`,
        measured: ms(middle(i + 1, 'p95')),
        holds: middle(i + 1, 'p95') < under,
      })),
    );
  });

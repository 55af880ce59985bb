// What fights and runs leave behind, and what runs while nothing is happening.
import { expectPhase } from '../e2e/support/expedition';
import { openMerge, playMoves } from '../e2e/support/merge';
import { counter, setHidden, visit } from '../e2e/support/test';
import { atMost, BARE_PAGE, ms, openFight, openPhone, withBrowser } from './phone';
import { printTable, printTargets } from './report';

const FIGHTS = 20;
const EXPEDITIONS = 5;
const FREE_CELL = 'button[data-cell]:not([data-piece])';
/** The engine compiles and caches as it goes, so the heap is first read after some fights. */
const WARM_UP = 5;
const IDLE_MS = 5000;
const LIMIT = { kind: 'count', count: 10 };

async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  return { session, read };
}

/** The bytes of the page's own objects. Compiled code is left out: it grows as the engine optimises. */
async function liveObjects(session) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = snapshot.meta.node_types[0][nodes[at + type]];
    if (kind !== 'code' && kind !== 'native') bytes += nodes[at + size];
  }
  return bytes;
}

/** The readings after a warm-up and after `count` more rounds, all in one page. */
async function leftBy(page, round, warmUp, count) {
  const { session, read } = await meter(page);
  const readings = [];
  for (const rounds of [warmUp, count]) {
    for (let i = 0; i < rounds; i++) await round(page);
    await page.waitForTimeout(IDLE_MS);
    const objects = await liveObjects(session);
    readings.push({ ...(await read()), objects, workers: page.workers().length });
  }
  await page.context().close();
  return readings;
}

async function watchAndSkip(page) {
  await page.getByTestId('pause').waitFor();
  await page.waitForTimeout(500);
  await page.getByTestId('skip').tap();
  await page.getByTestId('result').waitFor();
}

async function oneFight(page) {
  await page.getByTestId('fight').tap();
  await watchAndSkip(page);
  await page.goBack();
  await page.getByTestId('fight').waitFor();
}

/** Fills the first free cells each day, and buys nothing: a short run, through every screen of one. */
async function oneRun(page) {
  const run = page.getByTestId('run');
  while ((await run.getAttribute('data-phase')) !== 'end') {
    if (await page.getByTestId('take-gift').isVisible()) await page.getByTestId('take-gift').tap();
    while ((await counter(page, 'steps')) > 0 && (await page.locator(FREE_CELL).count()) > 0)
      await page.locator(FREE_CELL).first().tap();
    const wastesSteps = (await counter(page, 'steps')) > 0;
    await page.getByTestId('fight').tap();
    if (wastesSteps) await page.getByTestId('confirm').tap();
    await watchAndSkip(page);
    await page.getByTestId('onward').tap();
    await page.locator('[data-phase=market], [data-phase=end]').waitFor();
    if ((await run.getAttribute('data-phase')) === 'end') break;
    await page.getByTestId('leave').tap();
    await expectPhase(page, 'build');
  }
  await page.getByTestId('again').tap();
  await expectPhase(page, 'build');
}

async function idleWork(page) {
  // The last move's animation, and the sound that it began, play out first.
  await page.waitForTimeout(IDLE_MS);
  const { read } = await meter(page);
  const before = await read();
  await page.waitForTimeout(IDLE_MS);
  const after = await read();
  return [
    ms((1e6 * (after.TaskDuration - before.TaskDuration)) / IDLE_MS),
    after.RecalcStyleCount - before.RecalcStyleCount,
  ];
}

export default () =>
  withBrowser(async ({ browser, site }) => {
    const fights = await leftBy(await openFight(browser, site, LIMIT, 1), oneFight, WARM_UP, FIGHTS);
    const camp = await openPhone(browser, site.url);
    await visit(camp, 'expedition/play/');
    const runs = await leftBy(camp, oneRun, 2, EXPEDITIONS);
    const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;
    printTable(
      ['After', 'Live objects', 'Heap with code', 'DOM nodes', 'Listeners', 'Workers'],
      Object.entries({
        [`${WARM_UP} fights`]: fights[0],
        [`${FIGHTS} more`]: fights[1],
        '2 runs': runs[0],
        [`${EXPEDITIONS} more`]: runs[1],
      }).map(([name, reading]) => [
        name,
        kB(reading.objects),
        kB(reading.JSHeapUsedSize),
        reading.Nodes,
        reading.JSEventListeners,
        reading.workers,
      ]),
    );

    const page = await openPhone(browser, site.url);
    await page.setContent(BARE_PAGE);
    const idle = [['Bare page of 36 buttons', ...(await idleWork(page))]];
    await openMerge(page);
    await playMoves(page, 3);
    idle.push(['Thinking over a merge move, music on', ...(await idleWork(page))]);
    const fight = await openFight(browser, site, LIMIT, 1);
    await fight.getByTestId('fight').tap();
    await fight.getByTestId('pause').waitFor();
    await setHidden(fight, true);
    idle.push(['A fight, with the page hidden', ...(await idleWork(fight))]);
    printTable(['Idle, at full speed', 'Work a second', 'Restyles in 5 s'], idle);

    printTargets(
      Object.entries({ [`${FIGHTS} fights`]: fights, [`${EXPEDITIONS} runs`]: runs }).flatMap(
        ([what, [before, after]]) => [
          atMost(1.02, `Live objects after ${what}`, after.objects, before.objects),
          {
            target: `No more workers after ${what}`,
            measured: `${before.workers} → ${after.workers}`,
            holds: after.workers <= before.workers,
          },
        ],
      ),
    );
  });

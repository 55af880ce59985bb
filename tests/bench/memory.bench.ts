// What fights leave behind, and what runs while nothing is happening.
import { openMerge, playMoves } from '../e2e/support/merge';
import { setHidden } from '../e2e/support/test';
import { BARE_PAGE, ms, openFight, openPhone, withBrowser } from './phone';
import { printTable, printTargets } from './report';

const FIGHTS = 20;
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

async function leftByFights(browser, site) {
  const page = await openFight(browser, site, LIMIT, 1);
  const { session, read } = await meter(page);
  const readings = [];
  for (const count of [WARM_UP, FIGHTS]) {
    for (let i = 0; i < count; i++) {
      await page.getByTestId('fight').tap();
      await page.waitForTimeout(500);
      await page.getByTestId('skip').tap();
      await page.getByTestId('result').getByRole('button', { name: 'Report' }).waitFor();
      await page.keyboard.press('Escape');
      await page.getByTestId('fight').waitFor();
    }
    await page.waitForTimeout(IDLE_MS);
    const objects = await liveObjects(session);
    readings.push({ ...(await read()), objects, workers: page.workers().length });
  }
  await page.context().close();
  return readings;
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
    const [before, after] = await leftByFights(browser, site);
    const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;
    printTable(
      ['After', 'Live objects', 'Heap with code', 'DOM nodes', 'Listeners', 'Workers'],
      Object.entries({ [`${WARM_UP} fights`]: before, [`${FIGHTS} more`]: after }).map(([name, reading]) => [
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

    const growth = after.objects / before.objects - 1;
    printTargets([
      {
        target: 'Live objects within 1% after 20 fights',
        measured: `${growth > 0 ? '+' : ''}${(100 * growth).toFixed(2)}%`,
        holds: growth < 0.01,
      },
      {
        target: 'No more workers',
        measured: `${before.workers} → ${after.workers}`,
        holds: after.workers <= before.workers,
      },
    ]);
  });

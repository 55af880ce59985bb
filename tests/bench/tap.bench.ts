// From a finger's lift to the frame that shows the whole move, as the browser's Event Timing reports it, and on to
// the move being saved. merge-input.spec.ts holds the move to that one frame.
import { suggest } from '../../src/lib/merge/bot';
import { newGame, play } from '../../src/lib/merge/rules';
import { centreOf, openMerge, savedPart } from '../e2e/support/merge';
import { readRecord, seedSave } from '../e2e/support/record';
import { times } from '../fixtures/battle-armies';
import { yearOfProgress } from '../fixtures/year';
import { after, PLATE_TAP } from '../unit/merge/games';
import { atMost, BARE_PAGE, FRAME_MS, ms, openPhone, RUNS, slowDown, withBrowser } from './phone';
import { median, percentile, printTable, printTargets } from './report';

const TAPS = 60;
const LONG_LOG = 1500;
/** Three taps a second, so that most land on the last move's animation. */
const PACE_MS = 333;
/** Long enough for the board to come to rest. */
const THINKING_MS = 1500;
const PRESS_MS = 80;

/** Runs in the page. */
function timeTaps() {
  window.taps = [];
  window.lifts = [];
  new PerformanceObserver((list) => window.lifts.push(...list.getEntriesByName('pointerup'))).observe({
    type: 'event',
    durationThreshold: 16,
  });
  const whenSaved = () =>
    new Promise((resolve) => {
      const app = document.querySelector('[data-saved]');
      if (!app) return resolve(NaN);
      const observer = new MutationObserver(() => {
        if (app.dataset.saved !== 'true') return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(app, { attributeFilter: ['data-saved'] });
    });
  const time = async ({ timeStamp }) => {
    const saving = whenSaved();
    const whole = (await window.afterPaint()) - timeStamp;
    return { timeStamp, whole, save: (await saving) - timeStamp };
  };
  addEventListener('pointerup', (lift) => window.taps.push(time(lift)), true);
}

async function tapAll(page, cells, pace = PACE_MS) {
  const centres = await Promise.all(times(36, (cell) => centreOf(page, cell)));
  await page.evaluate(timeTaps);
  const session = await slowDown(page);
  // Not Playwright's tap, which starts the clock and then waits for the page to draw a frame before it touches.
  const tap = (cell) =>
    session.send('Input.synthesizeTapGesture', {
      ...centres[cell],
      duration: PRESS_MS,
      gestureSourceType: 'touch',
    });
  for (const cell of cells) await Promise.all([tap(cell), page.waitForTimeout(pace)]);
  await page.waitForTimeout(1000);
  return page.evaluate(async () =>
    (await Promise.all(window.taps)).map((tap) => ({
      ...tap,
      // Durations come in steps of 8 ms, and those under 16 are not reported.
      paint: window.lifts.find(({ startTime }) => Math.abs(startTime - tap.timeStamp) < 1)?.duration ?? 16,
    })),
  );
}

async function tapBarePage(browser, moving) {
  const page = await openPhone(browser);
  await page.setContent(BARE_PAGE);
  if (moving)
    await page.locator('[data-cell="35"]').evaluate((button) => {
      button.animate({ scale: [1, 0.5] }, { duration: 500, iterations: Infinity });
    });
  const taps = await tapAll(
    page,
    times(TAPS / 3, (cell) => cell),
  );
  await page.context().close();
  return taps;
}

/** Taps the bot's next moves. Each tap comes back with the number of merges that it made. */
async function tapGame(browser, site, start, count, { pace, progress } = {}) {
  let game = start;
  const moves = times(count, () => {
    const move = suggest(game);
    const played = after(game, move);
    game = played.game;
    return { cell: move.cell ?? 0, merges: played.events.filter(({ kind }) => kind === 'merged').length };
  });
  const page = await openPhone(browser, site.url);
  await seedSave(page, { ...progress, ...savedPart(start) });
  await openMerge(page, `merge/play/?mode=${start.mode}`);
  const taps = await tapAll(
    page,
    moves.map(({ cell }) => cell),
    pace,
  );
  const { log } = (await readRecord(page)).parts[`merge.${start.mode}`];
  if (log !== game.log) throw new Error('The taps did not make the moves that they should.');
  await page.context().close();
  return taps.map((tap, i) => ({ ...tap, ...moves[i], afterChain: moves[i - 1]?.merges > 1 }));
}

/** The bot does not last 1,500 moves, so it also swaps with the plate and back between its own. */
function longGame() {
  for (let seed = 1; ; seed++) {
    let game = newGame('endless', seed);
    let snapshot;
    while (!game.over && game.log.length < LONG_LOG + 5 * TAPS) {
      if (game.log.length === LONG_LOG) snapshot = game;
      game = play(game, game.log.length % 5 ? PLATE_TAP : suggest(game)).game;
    }
    if (!game.over) return snapshot;
  }
}

export default () =>
  withBrowser(async ({ browser, site }) => {
    const [bare, moving, rested, classic, young, old] = times(6, () => []);
    const long = longGame();
    for (let run = 0; run < RUNS; run++) {
      bare.push(...(await tapBarePage(browser)));
      moving.push(...(await tapBarePage(browser, true)));
      rested.push(
        ...(await tapGame(browser, site, newGame('classic', run), TAPS / 5, { pace: THINKING_MS })),
      );
      classic.push(...(await tapGame(browser, site, newGame('classic', run), TAPS)));
      young.push(...(await tapGame(browser, site, newGame('endless', long.seed), TAPS / 3)));
      old.push(...(await tapGame(browser, site, long, TAPS / 3, { progress: yearOfProgress() })));
    }
    const chains = classic.filter(({ merges }) => merges > 1);
    const duringChains = classic.filter(({ afterChain }) => afterChain);
    const paints = (taps) => taps.map(({ paint }) => paint);
    const cost = (taps) => median(taps.map(({ whole, save }) => Math.max(whole, save)));

    printTable(
      ['Tap', 'Taps', 'To paint, median', '95th percentile', 'All drawn and saved'],
      Object.entries({
        'Bare page of 36 buttons': bare,
        'Bare page, one button moving': moving,
        'On a board at rest': rested,
        'Any move, at three a second': classic,
        'One that makes a chain': chains,
        'While a chain plays': duringChains,
        'Endless, new': young,
        'After 1,500 moves and a year of progress': old,
      }).map(([name, taps]) => [
        name,
        taps.length,
        ms(median(paints(taps))),
        ms(percentile(paints(taps), 0.95)),
        [bare, moving].includes(taps) ? '' : ms(cost(taps)),
      ]),
    );
    printTargets([
      ...Object.entries({
        'at rest': rested,
        'at three a second': classic,
        'making a chain': chains,
        'while a chain plays': duringChains,
      }).map(([name, taps]) => ({
        target: `The whole move within a frame of the moving bare page, ${name}`,
        measured: `${ms(median(paints(taps)) - median(paints(moving)))} later`,
        holds: median(paints(taps)) <= median(paints(moving)) + FRAME_MS,
      })),
      atMost(1.2, 'A move and its save with a year of progress, against none', cost(old), cost(young)),
    ]);
  });

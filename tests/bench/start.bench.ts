// From asking for an address to a painted screen that takes taps: on a first visit, and once installed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { partsWith, runAt } from '../e2e/support/expedition';
import { botGame, playMoves, savedPart } from '../e2e/support/merge';
import { readyOffline } from '../e2e/support/offline';
import { openProfile } from '../e2e/support/profile';
import { seedSave } from '../e2e/support/record';
import { serveSite } from '../e2e/support/site';
import { counter, expect, visit } from '../e2e/support/test';
import { yearOfProgress } from '../fixtures/year';
import { addPaintTimer, atMost, ms, narrowLine, openPhone, PHONE, RUNS } from './phone';
import { slowDown, withBrowser } from './phone';
import { RELEASE, releaseBuild } from './release';
import { median, printTable, printTargets } from './report';

/** A daily player's files and database have been read before. */
const WARM_UP = 3;

const { game } = botGame('classic', 21, 40);
const SAVE = { ...savedPart(game), coins: 77 };

const NEW_BOARD = { path: 'merge/play/', marks: ['button[data-cell="35"]'] };
const BOARD = {
  ...NEW_BOARD,
  marks: [...NEW_BOARD.marks, `[data-testid=score][data-value="${game.score}"]`],
};
const HOME = { path: './', marks: ['[data-testid=coins][data-value="77"]'] };
const LEVEL = {
  path: 'battle/play/?level=1',
  marks: ['[data-element=water]', '[data-testid=arena][data-drawn=true]'],
};
const DAY_12 = {
  path: 'expedition/play/',
  marks: ['[data-day="12"] button[data-cell]', '[data-testid=hand]'],
};

/** What a start costs before any game: the browser's share, and then the framework's. */
const PICTURE = { path: 'icons/favicon.png', marks: ['img'] };
const EMPTIEST = { path: 'not-found/', marks: ['main h1'] };

/** Runs in the page, before anything of its own. */
function watchFor(marks) {
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!marks.every((mark) => document.querySelector(mark))) return;
      observer.disconnect();
      resolve(window.afterPaint());
    });
    observer.observe(document, { childList: true, attributes: true, subtree: true });
  });
}

async function timeStart(page, { path, marks }, onLine = false) {
  await page.addInitScript(watchFor, marks);
  const session = await slowDown(page);
  if (onLine) await narrowLine(session);
  await page.goto(path, { waitUntil: 'commit' });
  return page.evaluate(() => window.shown);
}

async function coldStart(browser, site) {
  const page = await openPhone(browser, site.url, 'allow');
  const time = await timeStart(page, NEW_BOARD, true);
  await page.context().close();
  return time;
}

/** A profile on disk that has the build installed and `parts` saved, with its server gone. */
async function install(build, parts) {
  const folder = mkdtempSync(join(tmpdir(), 'hezhan-profile-'));
  const site = await serveSite(build);
  const { context, page } = await openProfile(folder, site.url, PHONE);
  await addPaintTimer(context);
  await seedSave(page, parts);
  await visit(page, EMPTIEST.path);
  await readyOffline(page);
  await site.stop();
  await page.goto('about:blank');
  return {
    async start(screen) {
      const tab = await context.newPage();
      const time = await timeStart(tab, screen);
      await tab.close();
      return time;
    },
    /** Last of all, as it changes the save: the board that was timed must be one that plays. */
    async tapAndRemove() {
      await timeStart(page, BOARD);
      await playMoves(page, 1);
      await expect.poll(() => counter(page, 'steps')).toBe(game.steps - 1);
      await context.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export default () =>
  withBrowser(async ({ browser, site }) => {
    const releasedSite = await serveSite(releaseBuild());
    const today = await install('build', SAVE);
    const released = await install(releaseBuild(), SAVE);
    const veteran = await install('build', { ...yearOfProgress(), ...SAVE });
    const traveller = await install('build', { ...partsWith(runAt(12)), ...SAVE });
    const ways = {
      cold: ['Cold, to a board', () => coldStart(browser, site)],
      coldBefore: [`The same at ${RELEASE}`, () => coldStart(browser, releasedSite)],
      board: ['Installed, to a saved board', () => today.start(BOARD)],
      boardBefore: [`The same at ${RELEASE}`, () => released.start(BOARD)],
      picture: ['Installed, to a picture with no script', () => today.start(PICTURE)],
      emptiest: ['Installed, to the page that says “not found”', () => today.start(EMPTIEST)],
      year: ['The same with a year of progress', () => veteran.start(BOARD)],
      home: ['Installed, to the home screen', () => today.start(HOME)],
      level: ['Installed, to a level', () => today.start(LEVEL)],
      day12: ['Installed, to a day-12 expedition', () => traveller.start(DAY_12)],
    };

    const times = Object.fromEntries(Object.keys(ways).map((way) => [way, []]));
    for (let run = -WARM_UP; run < RUNS; run++)
      for (const [way, [, start]] of Object.entries(ways)) {
        if (run >= 0) times[way].push(await start());
        else if (!way.startsWith('cold')) await start();
      }
    for (const profile of [today, released, veteran, traveller]) await profile.tapAndRemove();
    await releasedSite.stop();

    const time = (way) => median(times[way]);
    printTable(
      ['Start', 'Median', 'Least', 'Most'],
      Object.entries(ways).map(([way, [name]]) => [
        name,
        ...[time(way), Math.min(...times[way]), Math.max(...times[way])].map(ms),
      ]),
    );
    printTargets([
      atMost(1, `Cold start, against ${RELEASE}`, time('cold'), time('coldBefore')),
      atMost(0.75, `Installed start, against ${RELEASE}`, time('board'), time('boardBefore')),
      atMost(1.25, 'The home screen, against the board', time('home'), time('board')),
      atMost(1.25, 'A level, against the board', time('level'), time('board')),
      atMost(1.25, 'Day 12, against the board', time('day12'), time('board')),
      atMost(1.2, 'A year of progress, against none', time('year'), time('board')),
    ]);
  });

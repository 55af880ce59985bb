import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { ECONOMY, LEVELS } from '../../src/lib/battle/campaign';
import { FIRST_RULESET } from '../../src/lib/battle/content';
import { Recording } from '../../src/lib/battle/stage/recording';
import { WINS } from '../e2e/support/battle';
import { serveSite } from '../e2e/support/site';
import { solutionOf } from '../fixtures/battle-solutions';
import { ENGINES } from './drivers';
import { counter, deploy, expectCounter, mark, playMove, press, reload, saved } from './player';
import { villageOf, visit, waitFor } from './player';

const PHONE = { width: 390, height: 844 };

/** Between them: every guardian, every element, rocks and favouring ground. */
const FIXED_FIGHTS = LEVELS.filter(({ enemy }) => enemy[0].guardian).map(({ id, enemy, arena }) => ({
  ruleset: FIRST_RULESET,
  placements: [...solutionOf(id), ...enemy],
  arena,
}));

const photograph = async (driver, name) =>
  writeFileSync(test.info().outputPath(`${name}.png`), await driver.screenshot());

/** Watches the fight to its end, so that the worker's clock and the canvas both have to run. */
async function winLevel(driver, level) {
  await deploy(driver, WINS[level]);
  await photograph(driver, `level-${level}-deployment`);
  await press(driver, mark('fight'));
  await waitFor(driver, '[role="meter"]:not([aria-valuenow="100"])');
  await photograph(driver, `level-${level}-fight`);
  await waitFor(driver, `${mark('result')}[data-outcome="win"]`, 120_000);
  await saved(driver);
  await photograph(driver, `level-${level}-result`);
}

/** A spirit placed and found after a reload, its fight, and the market. */
async function playFirstDay(driver, site) {
  await visit(driver, `${site.url}expedition/play/`);
  await press(driver, 'button[data-cell="8"]');
  await waitFor(driver, 'button[data-cell="8"][data-piece]');
  await reload(driver);
  await waitFor(driver, 'button[data-cell="8"][data-piece]');
  await waitFor(driver, `${mark('arena')}[data-drawn="true"]`);
  await photograph(driver, 'camp');
  await press(driver, mark('fight'));
  await press(driver, mark('confirm'));
  await waitFor(driver, mark('result'), 120_000);
  await press(driver, mark('onward'));
  await waitFor(driver, mark('market'));
  await photograph(driver, 'market');
}

/** The address of the worker that the app itself starts for a fight. */
async function findBattleWorker(driver, site) {
  await visit(driver, `${site.url}battle/play/?level=1`);
  await driver.evaluate(() => {
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(address, options);
        document.body.dataset.worker = address;
      }
    };
  });
  await deploy(driver, WINS[1]);
  await press(driver, mark('fight'));
  await waitFor(driver, '[data-worker]');
  return driver.evaluate(() => document.body.dataset.worker);
}

/** Runs in the page. */
const summaryFromWorker = ({ address, fight }) =>
  new Promise((resolve, reject) => {
    const worker = new Worker(address, { type: 'module' });
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }) => {
      worker.terminate();
      // As text, since a driver may round the numbers that it carries.
      resolve(JSON.stringify(data.status.summary));
    };
    worker.postMessage({ kind: 'start', setup: fight, tick: 0, foresee: true });
  });

for (const [engine, launch] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    let driver, site;
    test.beforeEach(async () => {
      [driver, site] = [undefined, await serveSite()];
      driver = await launch(PHONE);
    });
    test.afterEach(() => Promise.all([site.stop(), driver?.close()]));

    test('all three games play, are the same after a reload, and play on offline', async () => {
      await visit(driver, site.url);
      await photograph(driver, 'home');

      await visit(driver, `${site.url}merge/play/`);
      // The map is random. Coins come with the score, and a purse of none would prove nothing.
      for (let moves = 0; moves < 8 || !(await counter(driver, 'coins')); moves++) await playMove(driver);
      const village = await villageOf(driver);
      await photograph(driver, 'village');
      const unused = () => innerHeight - document.querySelector('.village').offsetHeight;
      expect(await driver.evaluate(unused), 'height that the game leaves unused').toBe(0);
      await reload(driver);
      expect(await villageOf(driver)).toEqual(village);

      await visit(driver, `${site.url}battle/play/?level=1`);
      await winLevel(driver, 1);
      await visit(driver, `${site.url}battle/play/?level=2`);
      await expectCounter(driver, 'bagua', 1600);
      await reload(driver);
      await expectCounter(driver, 'bagua', 1600);
      const coins = village.coins + ECONOMY.coinsPerStar;

      await expect.poll(() => driver.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
      await site.stop();

      await visit(driver, `${site.url}merge/play/`);
      expect(await villageOf(driver)).toEqual({ ...village, coins });
      await playMove(driver);
      await saved(driver);
      await visit(driver, `${site.url}battle/play/?level=2`);
      await winLevel(driver, 2);
      await playFirstDay(driver, site);
    });

    test('a page that is left in mid-write does not lock the next one out of the save', async () => {
      await visit(driver, `${site.url}merge/play/`);
      await driver.evaluate(() => {
        // The next write is kept busy for as long as the page lives.
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...given) {
          const linger = () => (this.get('').onsuccess = linger);
          linger();
          return put.apply(this, given);
        };
      });
      await playMove(driver);
      await visit(driver, `${site.url}merge/play/?mode=cats`);
      await playMove(driver);
      await saved(driver);
    });

    test('while the save is locked the game plays on, says so, and saves once it is free', async () => {
      await visit(driver, `${site.url}merge/play/`);
      await driver.evaluate(async () => {
        const opening = indexedDB.open('hezhan');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const records = opening.result.transaction('save', 'readwrite').objectStore('save');
        const linger = () => window.released || (records.get('').onsuccess = linger);
        linger();
      });
      await playMove(driver);
      await waitFor(driver, '[role="alert"]');
      const village = await villageOf(driver);
      await driver.evaluate(() => (window.released = true));
      await reload(driver);
      expect(await villageOf(driver)).toEqual(village);
    });

    test('fixed fights end on the same tick, with the same health, as in Node', async () => {
      const address = await findBattleWorker(driver, site);
      for (const fight of FIXED_FIGHTS) {
        const summary = JSON.parse(await driver.evaluate(summaryFromWorker, { address, fight }));
        expect(summary).toEqual(new Recording(fight).jumpTo(Infinity).summary);
        console.log(`${engine} ${driver.version}: ${JSON.stringify(summary.outcome)}`);
      }
    });
  });
}

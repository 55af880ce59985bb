import fc from 'fast-check';
import { newGame, replay } from '../../src/lib/merge/rules';
import { deploy, expectResult, expectUnits, WINS } from './support/battle';
import { campOnScreen, cellOf, expectPhase, openRun, runAt } from './support/expedition';
import { botGame, openMerge, savedPart, seen, tapCell } from './support/merge';
import { openProfile, prepareKill } from './support/profile';
import { readRecord, seedSave } from './support/record';
import { expect, counter, saved, test, visit } from './support/test';

const MOMENTS_MS = fc.sample(fc.integer({ min: 5, max: 300 }), { seed: 6, numRuns: 20, unbiased: true });

test('a browser killed at 20 random moments reopens on a whole game, with coins to match', async ({
  site,
}, info) => {
  test.setTimeout(420_000);
  const start = newGame('endless', 3);
  const { game: whole, cells } = botGame('endless', 3, 400);
  const open = () => openProfile(info.outputPath('profile'), site.url, { serviceWorkers: 'block' });
  const seeding = await open();
  await seedSave(seeding.page, savedPart(start));
  await seeding.context.close();

  let moves = 0;
  for (const moment of [...MOMENTS_MS, null]) {
    const { context, page } = await open();
    await openMerge(page, 'merge/play/?mode=endless');
    const { parts } = await readRecord(page);
    const { log } = parts['merge.endless'];
    expect(parts.copies).toBeUndefined();
    expect(log).toBe(whole.log.slice(0, Math.max(moves, log.length)));
    const { board, hand, score } = replay(start, log);
    expect(await seen(page)).toMatchObject({
      board: [...board].join(''),
      hand,
      score,
      coins: Math.floor(score / 100),
    });
    moves = log.length;
    if (moment === null) {
      await context.close();
      break;
    }

    const kill = await prepareKill(context);
    // This move is reported saved, so it must survive. Those that follow race the kill.
    await tapCell(page, cells[moves++]);
    await saved(page);
    await page.evaluate(
      ([cells, moment]) => {
        setInterval(() => document.querySelector(`[data-cell="${cells.shift()}"]`)?.click(), 16);
        return new Promise((resolve) => setTimeout(resolve, moment));
      },
      [cells.slice(moves), moment],
    );
    await kill();
  }
  expect(moves).toBeGreaterThanOrEqual(MOMENTS_MS.length);
});

test('a browser killed in a deployment, a fight and a run reopens on each, and counts each once', async ({
  site,
}, info) => {
  const open = () => openProfile(info.outputPath('profile'), site.url, { serviceWorkers: 'block' });
  let { context, page } = await open();
  async function killAndReopen(path) {
    await saved(page);
    await (
      await prepareKill(context)
    )();
    ({ context, page } = await open());
    await visit(page, path);
  }

  await openRun(page, runAt(1));
  for (const cell of [2, 9]) await cellOf(page, cell).tap();
  const [camp, steps] = [await campOnScreen(page), await counter(page, 'steps')];
  expect(camp.filter(Boolean)).toHaveLength(2);
  await killAndReopen('expedition/play/');
  await expectPhase(page, 'build');
  expect([await campOnScreen(page), await counter(page, 'steps')]).toEqual([camp, steps]);

  await visit(page, 'battle/play/?level=1');
  await deploy(page, WINS[1]);
  await killAndReopen('battle/play/?level=1');
  await expectUnits(page, WINS[1].length);
  await page.getByTestId('fight').tap();
  await expect(page.getByTestId('skip')).toBeVisible();
  await killAndReopen('battle/play/?level=1');
  await page.getByTestId('skip').tap();
  await expectResult(page, 'win');
  await saved(page);
  expect((await readRecord(page)).parts['battle.campaign'].runs[1]).toEqual({ balance: 1600, won: [1] });
  await context.close();
});

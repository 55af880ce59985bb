import fc from 'fast-check';
import { newGame, replay } from '../../src/lib/merge/rules';
import { botGame, openMerge, savedPart, seen, tapCell } from './support/merge';
import { openProfile, prepareKill } from './support/profile';
import { readRecord, seedSave } from './support/record';
import { expect, saved, test } from './support/test';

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

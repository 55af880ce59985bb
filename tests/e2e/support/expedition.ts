import { suggest } from '../../../src/lib/expedition/bot';
import { saveRun } from '../../../src/lib/expedition/link';
import { newRun, play } from '../../../src/lib/expedition/rules';
import { seedSave } from './record';
import { expect, visit } from './test';

const SEEDS_TRIED = 50;

/** The first run in which `choose` comes to a moment that `isThere`. No seed is named, so tuning breaks no test. */
export function runWhere(isThere, choose = suggest) {
  for (let seed = 1; seed <= SEEDS_TRIED; seed++)
    for (let run = newRun(seed); !run.over;) {
      run = play(run, choose(run)).run;
      if (isThere(run)) return run;
    }
  throw new Error(`No run came to ${isThere}`);
}

/** A run that the hint has played to the start of a day's `build`, `fight` or `market`. */
export const runAt = (day, phase = 'build') => runWhere((run) => run.day === day && run.phase === phase);

/** The saved parts of a player with this run in hand, for `seedSave`. */
export function partsWith(run) {
  const { day, lanterns, over } = run;
  const summary = { id: 1, day, lanterns, over, begun: true, counts: true, paid: 0, firsts: [] };
  return { 'expedition.own': { ...saveRun(run), ...summary } };
}

/** Opens the play screen on a run, as in `openRun(page, runAt(12))`. */
export async function openRun(page, run, parts = {}) {
  await seedSave(page, { ...partsWith(run), ...parts });
  await visit(page, 'expedition/play/');
  await expectPhase(page, run.phase);
}

export const expectPhase = (page, phase) => expect(page.getByTestId('run')).toHaveAttribute('data-phase', phase);

export const cellOf = (page, cell) => page.locator(`button[data-cell="${cell}"]`);

export const campOnScreen = (page) =>
  page.locator('button[data-cell]').evaluateAll((cells) => cells.map(({ dataset }) => dataset.piece ?? null));

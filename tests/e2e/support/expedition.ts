import { restoreRun, saveRun } from '../../../src/lib/expedition/link';
import { readRecord, seedSave } from './record';
import { expect, saved, visit } from './test';

export { runAt, runWhere } from '../../fixtures/expedition-runs';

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

export const expectPhase = (page, phase) =>
  expect(page.getByTestId('run')).toHaveAttribute('data-phase', phase);

export const cellOf = (page, cell) => page.locator(`button[data-cell="${cell}"]`);

export const campOnScreen = (page) =>
  page.locator('button[data-cell]').evaluateAll((cells) => cells.map(({ dataset }) => dataset.piece ?? null));

export async function savedRun(page) {
  await saved(page);
  return restoreRun((await readRecord(page)).parts['expedition.own']);
}

/** Makes a move of the build by touch. */
export async function tapMove(page, move) {
  if (move.type === 'move') await cellOf(page, move.from).tap();
  if (move.type === 'choose') await page.locator(`[data-foe="${move.foe}"]`).tap();
  else if ('cell' in move || 'to' in move) await cellOf(page, move.cell ?? move.to).tap();
  else await page.getByTestId(move.type).tap();
  if (move.type === 'sendHome') await page.getByTestId('send-home').tap();
}

// The heaviest moment of a run: the last day's army, with a charm in each slot, ready to fight.
import { play, slotsOf } from '../../src/lib/expedition/rules';
import { openRun, runWhere } from '../e2e/support/expedition';
import { openPhone } from './phone';

const allFire = (run) =>
  play(run, { type: 'fight' })
    .run.fights.at(-1)
    .charms.every(({ firings }) => firings > 0);

let found;

export const lateRun = () =>
  (found ??= runWhere(
    (run) =>
      run.day === 12 && run.phase === 'build' && !run.steps && slotsOf(run).every(Boolean) && allFire(run),
  ));

export async function openLateExpedition(browser, site) {
  const page = await openPhone(browser, site.url);
  await openRun(page, lateRun());
  return page;
}

/** The hint. It reads only what the player sees (no seed, no draw past those in view), and never plays a fight. */
import { refusalOf, rulesOf, type Move, type Run } from '../rules';
import { buildMove } from './builder';
import type { Habits } from './habits';
import { arrangement, marketMove } from './shopper';

/** Throws a RangeError once the run is over, as there is no move to give. */
export const suggest = (run: Run): Move => suggestWith(run, {});

export function suggestWith(run: Run, habits: Habits): Move {
  if (run.over) throw new RangeError('The run is over');
  if (run.phase === 'fight') return { type: 'settle' };
  const rules = rulesOf(run);
  const tidying = arrangement(rules, run, habits);
  if (tidying && !refusalOf(run, tidying)) return tidying;
  return run.phase === 'build' ? buildMove(rules, run, habits) : marketMove(rules, run, habits);
}

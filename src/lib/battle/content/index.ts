/** Element War's rulesets, as data for `../rules/engine`. The levels and chapters are handed on by `../campaign`. */
import type { Ruleset } from '../rules/engine';
import { ELEMENTS_1 } from './elements-1';
import { RULESETS } from './rulesets';

export { ELEMENTS_2, SPECIALISTS } from './elements-2';
export { RULESETS };

/** The ruleset of whatever names none. */
export const FIRST_RULESET = ELEMENTS_1;

/** Undefined for an id from a newer version. */
export function findRuleset(id: string = FIRST_RULESET.id): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

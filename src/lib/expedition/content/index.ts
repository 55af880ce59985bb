/** The Expedition's rulesets, as data for `../rules`, and the names of the hexagrams. */
import type { Rules } from '../rules/ruleset';
import { EXPEDITION_1 } from './expedition-1';

export { hexagramOf, HEXAGRAMS, TRIGRAM_SIGNS, type Hexagram } from './hexagrams';

/** Every ruleset that a save or a link may name. None is ever taken out. */
const RULESETS: readonly Rules[] = [EXPEDITION_1];

/** The ruleset of a new run. */
export const RULES = EXPEDITION_1;

/** Undefined for an id from a newer version. */
export const findRules = (id: string): Rules | undefined => RULESETS.find((rules) => rules.id === id);

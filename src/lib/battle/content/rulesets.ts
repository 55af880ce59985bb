import type { Ruleset } from '../rules/engine';
import { ELEMENTS_1 } from './elements-1';
import { ELEMENTS_2 } from './elements-2';

/** Every ruleset that a save or a link may name. None is ever taken out. */
export const RULESETS: readonly Ruleset[] = [ELEMENTS_1, ELEMENTS_2];

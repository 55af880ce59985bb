import type { Ruleset } from '../rules/engine';
import { ELEMENTS_1 } from './elements-1';

/** Every ruleset that a save or a link may name. None is ever taken out. */
export const RULESETS: readonly Ruleset[] = [ELEMENTS_1];

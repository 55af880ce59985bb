// Every ruleset that a save or a link may name.
import type { Mode, Piece, Ruleset } from '../rules/ruleset';
import { LANDS } from './lands';
import { MEADOW } from './meadow';

/** Oldest first. None is ever taken out, as players hold games of it. */
export const RULESETS: readonly Ruleset[] = [MEADOW, ...LANDS];

/** The ruleset of a game, a save or a link that names none. */
export const FIRST_RULESET = MEADOW;

/** Undefined for a ruleset of a newer version. */
export const rulesetNamed = (id: string = FIRST_RULESET.id): Ruleset | undefined =>
  RULESETS.find((rules) => rules.id === id);

/** Each has its own saved game and best score. */
export const ALL_MODES: readonly Mode[] = [...new Set(RULESETS.flatMap(({ modes }) => Object.keys(modes)))];

export const LAND_MODES: readonly Mode[] = LANDS.flatMap(({ modes }) => Object.keys(modes));

/** A symbol has one drawing and one name, in whichever ruleset it appears. */
export const ALL_PIECES: readonly Piece[] = [
  ...new Set(RULESETS.flatMap(({ pieces }) => Object.keys(pieces))),
];

/** What a new game of `mode` is played by: the newest ruleset that offers it. Practice has the first. */
export const rulesetFor = (mode: Mode): Ruleset =>
  RULESETS.filter(({ modes }) => Object.hasOwn(modes, mode)).at(-1) ?? FIRST_RULESET;

/**
 * Searches built on the rules. `coach` and `opponent` take plain data and give the same answer for the same seed.
 * Each is a generator: call `next()` until it is done, reporting the progress that it yields.
 */
export { fieldFor, randomArmy, type Field } from './armies';
export { coach, type Advice, type Change, type CoachRequest } from './coach';
export { opponent, STRENGTHS, type OpponentRequest, type Strength } from './opponent';
export type { Search } from './search';

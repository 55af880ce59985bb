/** Searches built on the rules. `coach` and `opponent` are jobs, which give the same answer for the same seed. */
export { fieldFor, randomArmy } from './armies';
export { coach, type Advice, type Change, type CoachRequest } from './coach';
export { opponent, STRENGTHS, type OpponentRequest } from './opponent';

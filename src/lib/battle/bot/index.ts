/** Searches built on the rules. `coach`, `explain` and `opponent` are jobs, which give the same answer for the same seed. */
export { fieldFor, randomArmy } from './armies';
export { causeOfLoss, explain, type Cause, type ExplainRequest } from './causes';
export { coach, type Advice, type Change, type CoachRequest } from './coach';
export { COMPUTERS, opponent, STRENGTHS, type OpponentRequest } from './opponent';

// The coach of Merge Village. It sees the board, the hand, the plate and the odds, never the seed.
export { hint, suggest, type Hint } from './hint';
export { review, type Lesson } from './review';

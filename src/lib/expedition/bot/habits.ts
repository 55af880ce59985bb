import type { Element } from '../../battle/rules/engine';
import type { Charm } from '../rules';

/** Ways to hold the bot to a duller plan, so that the benchmark can show that none is better. */
export interface Habits {
  neverMoves?: boolean;
  neverBuys?: boolean;
  /** It steers its bag towards these elements alone. */
  elements?: readonly Element[];
  /** It buys no trigram but this charm's two. */
  charm?: Charm;
  /** It always picks this one of two foes. */
  foe?: number;
}

// What an ability is made of. `triggers.ts` decides when one fires, and `effects.ts` carries it out.
import type { Element } from './elements';

/** A guardian's power, what a hit also does, and a charm that a whole side bears are all rows of this. */
export interface Ability {
  /** Names its drawing, sound and words. */
  id: string;
  when: Trigger;
  then: Effect;
  /** It fires too often to be worth an `ability` event. */
  quiet?: true;
}

/** What a unit can count. The last three are known only as a tick ends, so they fire on the next. */
export const COUNTED = {
  /** A tick of the fight. */
  tick: 0,
  /** A tick in which an ally feeds it. */
  fedTick: 1,
  /** It lands a hit. */
  hit: 2,
  /** It lands a hit on the element that it overcomes. */
  overcome: 3,
  /** It takes a hit. Splashes and abilities are not hits. */
  struck: 4,
  /** Its health falls below half. */
  belowHalf: 5,
  /** A foe falls, and its blow was the heaviest of that tick. */
  kill: 6,
  /** An ally within `allyReach` falls. */
  neighbourFall: 7,
} as const;

export interface Trigger {
  on: keyof typeof COUNTED;
  /** It fires each time so many more have been counted, and at most once a tick. */
  every: number;
  once?: true;
  /** It stops counting when the rage begins. */
  untilRage?: true;
  /** Only on `tick`: it marks its aim so many ticks ahead. This is a unit's power, and a unit has one at most. */
  warning?: number;
}

export interface Effect {
  /** The unit that is marked. The most hurt ally is the one that has lost the most health, and never the owner. */
  at: 'self' | 'target' | 'weakestFoe' | 'farthestFoe' | 'thickestCrowd' | 'mostHurtAlly';
  /** The mark must be this near, or for `self` the owner's target. A power waits for a mark; the rest miss their turn. */
  within?: number;
  /** It reaches these within `radius` of the mark, but never its owner. Without it, the marked unit alone. */
  reaches?: 'foes' | 'allies';
  radius?: number;
  /** During the warning the mark stays on its spot, in place of following its unit. */
  stays?: true;
  /** It passes over units of other elements. */
  only?: readonly Element[];
  sparesFed?: true;
  /** To each unit reached, in order. */
  does: readonly Action[];
}

/** With `per`, the amount is in multiples of that figure of the owner's kind. The cycles and rage do not count. */
export interface Amount {
  amount: number;
  per?: 'hit' | 'health';
}

/** A hastened unit hits twice as often. A frozen one neither walks nor hits. A parted one cannot be fed. */
export type Status = 'slowed' | 'weakened' | 'hastened' | 'frozen' | 'parted';

export type Action =
  | ({ type: 'damage' } & Amount)
  /** With `overflows`, what is not needed becomes a shield. */
  | ({ type: 'heal'; overflows?: true } & Amount)
  /** A shield takes damage before health does. */
  | ({ type: 'shield' } & Amount)
  /** Adds to each hit for the rest of the fight. */
  | ({ type: 'strengthen' } & Amount)
  /** Away from the owner, by `distance` if nothing is in the way. */
  | { type: 'throw'; distance: number }
  /** The unit goes for the owner, whatever it would choose. */
  | { type: 'draw'; ticks: number }
  /** The owner lands beside the unit, and goes for it. */
  | { type: 'leap' }
  /** Statuses do not stack: the longest stands. */
  | { type: 'status'; status: Status; ticks: number };

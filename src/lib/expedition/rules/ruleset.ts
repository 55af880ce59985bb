// What a ruleset of the Expedition is made of. It is plain data, and holds its own copy of every number of a fight.
import type { Ability, Effect, Element, FightNumbers, Figures, Trigger } from '../../battle/rules/engine';

export const TRIGRAMS = ['heaven', 'earth', 'thunder', 'wind', 'water', 'fire', 'mountain', 'lake'] as const;
export type Trigram = (typeof TRIGRAMS)[number];

/** A hexagram. The lower trigram says when, and the upper what. */
export interface Charm {
  below: Trigram;
  above: Trigram;
}

export type WareType = 'trigram' | 'spirit' | 'thin' | 'rainbow' | 'ready' | 'step' | 'lantern';

/** All that decides a run. Saves and links hold only its `id`, so a released one never changes. */
export interface Rules {
  id: string;
  /** One row for each day of the road. */
  days: readonly DayRules[];
  /** Row 0 is the front. Its centre lies `front` from the middle line. */
  camp: { columns: number; rows: number; spacing: number; front: number };
  floor: { width: number; height: number };
  /** How many draws are in view after the hand. */
  foresight: number;
  /** The share of health that each lit arc adds. */
  arcHealth: number;
  /** By rank, from 1. `might` multiplies health and hit, and `refund` is the bagua for sending one home. */
  ranks: readonly { might: number; radius: number; refund: number }[];
  /** By element, and then by rank. */
  roles: Readonly<Record<Element, readonly Role[]>>;
  numbers: FightNumbers;
  charms: CharmRules;
  /** The harder foe is worth `harder` times the easier. A guardian is named so many days ahead. */
  foes: { harder: number; notice: number; formations: readonly Formation[] };
  /** In bagua. `extraMember` is for each unit of a merge past the third. */
  pay: { easier: number; harder: number; guardian: number; loss: number; extraMember: number };
  market: MarketRules;
  schools: readonly School[];
  trials: readonly Trial[];
  /** What a won run pays, in place of its last day's coins. */
  coinsForWin: number;
  /** The most undos, plate swaps, choices of foe and moves of trigrams in a day. It bounds a save and a link. */
  changesPerDay: number;
}

export interface DayRules {
  /** The campaign's arena of that element, or without one the stone stage. It is scenery alone. */
  place?: Element;
  steps: number;
  /** What the easier foe is worth, in spirits, and how many charms it carries. */
  worth: number;
  charms: number;
  /** The might of the guardian who leads the day's one foe. It is part of `worth`. */
  guardian?: number;
  /** What a run that ends here pays. */
  coins: number;
}

/** A kind of unit, before its rank's might. Its abilities are in multiples of its figures, so they grow with it. */
export interface Role {
  /** The battle's kind whose drawing and name it wears. */
  drawnAs: string;
  figures: Figures;
  keepsAway?: number;
  abilities: readonly Ability[];
}

export interface CharmRules {
  slots: number;
  /** How many spare trigrams can be carried. */
  pouch: number;
  giftDay: number;
  /** A rare trigger has a greater strength, which multiplies the effect. */
  below: Readonly<Record<Trigram, { when: Trigger; strength: number }>>;
  /** At a strength of 1. */
  above: Readonly<Record<Trigram, Effect>>;
  /** A further factor, for the pairs whose two halves suit each other much better or worse than most. */
  pairs: Readonly<Partial<Record<`${Trigram} over ${Trigram}`, number>>>;
}

export interface Formation {
  id: string;
  /** The guardian whose court it is. It is met on no other day. */
  court?: Element;
  /** The first day on which it may be met. */
  from: number;
  /** The share of the day's worth that it gets: a shape that fights well gets less. */
  share: number;
  /** A post of more weight is filled and promoted sooner. The guardian's has none. */
  posts: readonly { cell: number; element: Element; weight: number }[];
}

export interface MarketRules {
  /** For each stall, the odds of its wares. Until the gift of trigrams, `firstStalls` stand in their place. */
  stalls: readonly (readonly (readonly [WareType, number])[])[];
  firstStalls: MarketRules['stalls'];
  prices: Readonly<Record<WareType, number>>;
  /** What each thinning adds to the price of the next, and each lantern to the next lantern's. */
  dearer: { thin: number; lantern: number };
  /** New stalls cost this, times how often they have been asked for that day. */
  restock: number;
  bag: { least: number; most: number };
}

export interface School {
  id: string;
  /** The village's building that opens it. */
  opensWith?: string;
  bag: readonly Element[];
  // Each has one of these.
  freeRestocks?: number;
  /** Moves in a day that cost no step. */
  freeMoves?: number;
  /** Bagua off the price of a ready specialist. */
  readyDiscount?: number;
  /** What each of its units has in a fight. */
  ability?: Ability;
}

/** Each holds the hardships of those before it, and is named after the one that it adds. */
export interface Trial {
  id: string;
  lanterns: number;
  /** Added to every price. */
  surcharge: number;
  /** Factors of every foe's worth, and of a guardian's might. */
  foeWorth: number;
  guardianMight: number;
  /** Added to the charms of each foe that carries any. */
  foeCharms: number;
}

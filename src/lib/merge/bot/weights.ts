// What the bot prizes, in points. The numbers come from a search over self-played classic and cats games.

/** The tier of the first ladder that the worths below are for, from 0: trees, in the meadow. */
export const BASE_TIER = 2;

/** For the pieces of one tier: `[worth at the base tier, times that for each tier higher]`. */
export const TIER_WEIGHTS = {
  /** Each piece. */
  pieces: [34, 2.98],
  /** Each side against the rim, a hole or an obstacle. */
  walls: [-14, 2.2],
  /** Each side against a piece alike. */
  alike: [113, 2.66],
  /** Each side against the tier above. */
  above: [-56, 1.69],
  /** Each piece with no empty neighbour. */
  shutIn: [-11, 1.85],
  /** The width plus the height of the box round them all. */
  spread: [-13, 2.45],
  /** How far their middle is from that of the next tier on the board. */
  apart: [-27, 2.8],
  /** Having an empty cell on which they can merge. */
  site: [128, 2.65],
  /** That cell being ready for the tiers below to merge there too. */
  support: [128, 1.97],
  /** Not a worth: with fewer steps than this left, the tier's prospects fade. */
  horizon: [11, 3.43],
};

/** The lowest tier of a ladder that walkers leave counts as the base tier, times this. */
export const SIDE_LADDER_SHARE = 0.84;

/** On any other ladder, a piece that makes `base` points is at the base tier, and `growth` times that is one up. */
export const BY_POINTS = { base: 500, growth: 3.2 };

/** A site that touches one piece of its tier, against one that touches two. */
export const LONE_SITE = 0.83;

/** How well a lower tier supports a site: with one piece touching it, and with two. */
export const SUPPORT = { one: 0.33, two: 1.03 };

export const BOARD_WEIGHTS = {
  free: 68,
  crowding: -2220,
  openSides: -5.76,
  walkers: 111,
  walkerExits: -23,
  horizon: 8.51,
};

/** A piece kept on the plate, by its tier in the first ladder or by its behaviour. */
export const PLATE_WORTH = { tiers: [0, 99, 523, 1670], walks: 122, clears: -202, wild: 2300 };
export const PLATE_HORIZON = 5.45;

/** A full board loses this for each step left, up to a limit. */
export const EARLY_END = { perStep: -150, steps: 100 };

/** The lands' new things. */
export const LAND_WEIGHTS = {
  /** An order filled, for bringing the landmark nearer, and each step that it earns. */
  order: 400,
  step: 80,
  /** A leaper caught. */
  catch: 250,
  /** The hope of merging a chest. */
  chest: 300,
  /** The least gain that a piece goes aboard for, and what each step there costs. */
  voyage: 60,
  aboard: 10,
};

// What the bot prizes, in points. The numbers come from a search over self-played classic and cats games.
import type { Piece } from '../rules';

/** For the pieces of one tier: `[worth for trees, times that for each tier higher]`. */
export const TIER_WEIGHTS = {
  /** Each piece. */
  pieces: [34, 2.98],
  /** Each side against the rim or a stone. */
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

/** Graves count as trees, times this. */
export const GRAVE_SHARE = 0.84;

/** A site that touches one piece of its tier, against one that touches two. */
export const LONE_SITE = 0.83;

/** How well a lower tier supports a site: with one piece touching it, and with two. */
export const SUPPORT = { one: 0.33, two: 1.03 };

export const BOARD_WEIGHTS = {
  free: 68,
  crowding: -2220,
  openSides: -5.76,
  cats: 111,
  catExits: -23,
  horizon: 8.51,
};

/** A piece kept on the plate, against a sprout. */
export const PLATE_WORTH: Partial<Record<Piece, number>> = {
  2: 99,
  3: 523,
  4: 1670,
  c: 122,
  b: -202,
  r: 2300,
};
export const PLATE_HORIZON = 5.45;

/** A full board loses this for each step left, up to a limit. */
export const EARLY_END = { perStep: -150, steps: 100 };

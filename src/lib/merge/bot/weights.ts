// What the bot prizes, in points. The numbers come from a search over self-played classic and cats games.
import type { Piece } from '../rules';

/** For the pieces of one tier: `[worth for trees, times that for each tier higher]`. */
export const TIER_WEIGHTS = {
  /** Each piece. */
  pieces: [22, 2.76],
  /** Each side against the rim or a stone. */
  walls: [-8.95, 2.29],
  /** Each side against a piece alike. */
  alike: [103, 2.67],
  /** Each side against the tier above. */
  above: [-41, 1.87],
  /** Each side against an empty cell. */
  open: [1.71, 1.95],
  /** Each piece with no empty neighbour. */
  shutIn: [-21, 2.08],
  /** The width plus the height of the box round them all. */
  spread: [-19, 2.83],
  /** How far their middle is from that of the next tier on the board. */
  apart: [-29, 2.96],
  /** Having an empty cell on which they can merge. */
  site: [102, 2.61],
  /** That cell being ready for the tiers below to merge there too. */
  support: [136, 2.01],
  /** Not a worth: with fewer steps than this left, the tier's prospects fade. */
  horizon: [11, 2.79],
};

/** Graves count as trees, times this. */
export const GRAVE_SHARE = 1.39;

/** A site that touches one piece of its tier, against one that touches two. */
export const LONE_SITE = 0.76;

/** How well a lower tier supports a site: by a spare empty neighbour, by one piece, by two. */
export const SUPPORT = { room: 0.021, one: 0.37, two: 1.05 };

export const BOARD_WEIGHTS = {
  free: 71,
  crowding: -1880,
  openSides: -6.38,
  cats: 88,
  catExits: -29,
  horizon: 10,
};

/** A piece kept on the plate, against a sprout. */
export const PLATE_WORTH: Partial<Record<Piece, number>> = {
  2: 112,
  3: 566,
  4: 1220,
  c: 116,
  b: -201,
  r: 1810,
};
export const PLATE_HORIZON = 6.96;

/** A full board loses this for each step left, up to a limit. */
export const EARLY_END = { perStep: -150, steps: 100 };

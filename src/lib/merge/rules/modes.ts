import { oddsWithCats, USUAL_ODDS, type Odds } from './pieces';

/** The modes that a player can choose. Links store a mode's place in this list, so only add to its end. */
export const MODE_NAMES = ['classic', 'endless', 'daily', 'cats'] as const;
export type Mode = (typeof MODE_NAMES)[number];

interface ModeRules {
  /** The steps of a new game; null is no limit. */
  steps: number | null;
  odds: Odds;
  shop: boolean;
  undo: boolean;
  hints: boolean;
  /** The scores that earn one, two and three stars. */
  stars: readonly number[];
}

const CLASSIC: ModeRules = {
  steps: 150,
  odds: USUAL_ODDS,
  shop: true,
  undo: true,
  hints: true,
  stars: [10_000, 18_000, 25_000],
};

/** `practice` is a game opened from a position, which brings its own steps. */
export const MODES: Readonly<Record<Mode | 'practice', ModeRules>> = {
  classic: CLASSIC,
  endless: { ...CLASSIC, steps: null, stars: [35_000, 70_000, 100_000] },
  daily: { ...CLASSIC, shop: false, undo: false, hints: false },
  cats: { ...CLASSIC, odds: oddsWithCats(15), stars: [14_000, 25_000, 35_000] },
  practice: { ...CLASSIC, shop: false, stars: [] },
};

export const POINTS_PER_COIN = 100;

export const isMode = (name: unknown): name is Mode => MODE_NAMES.includes(name as Mode);

/** All the coins that a game has earned by the time it reaches `score`. */
export const coinsFor = (score: number): number => Math.floor(score / POINTS_PER_COIN);

export const starsFor = (mode: Mode | 'practice', score: number): number =>
  MODES[mode].stars.filter((needed) => score >= needed).length;

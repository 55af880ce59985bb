// The first ruleset. It is released: saved games and links replay by it, so nothing here may change.
import type { ModeRules, Odds, Ruleset } from '../rules/ruleset';

const oddsWithCats = (cats: number): Odds => [
  ['1', 76 - cats],
  ['2', 15],
  ['3', 5],
  ['4', 2],
  ['c', cats],
  ['b', 1],
  ['r', 1],
];

const USUAL_ODDS = oddsWithCats(2);
const LOW_TIER_ODDS = USUAL_ODDS.slice(0, 4);

const CLASSIC: ModeRules = {
  steps: 150,
  odds: USUAL_ODDS,
  shop: true,
  undo: true,
  hints: true,
  stars: [10_000, 18_000, 25_000],
};

export const MEADOW: Ruleset = {
  id: 'meadow-1',
  // prettier-ignore
  map: [
    'P.....',
    '......',
    '......',
    '......',
    '......',
    '......',
  ],
  pieces: {
    1: { points: 5, makes: '2' }, // sprout
    2: { points: 20, makes: '3' }, // bush
    3: { points: 100, makes: '4' }, // tree
    4: { points: 500, makes: '5' }, // house
    5: { points: 1500, makes: '6' }, // manor
    6: { points: 5000, makes: '7' }, // pavilion
    7: { points: 20_000, makes: '8' }, // palace
    8: { points: 100_000 }, // sky palace
    c: { points: 0, walks: { leaves: 'g' } }, // cat
    g: { points: 50, makes: 's' }, // grave
    s: { points: 1000, makes: 't' }, // shrine
    t: { points: 5000, makes: 'l' }, // temple
    l: { points: 10_000 }, // lucky cat
    x: { points: 0 }, // stone
    b: { points: 0, clears: true }, // bomb
    r: { points: 0, wild: { matches: [...'1234567'], otherwise: LOW_TIER_ODDS } }, // rainbow
  },
  merge: { size: 3, bonus: 2 },
  start: {
    fixed: [
      ['x', 4],
      ['c', 3],
    ],
    drawn: 6,
    odds: LOW_TIER_ODDS,
  },
  shop: [
    { piece: '2', price: 10, stock: 5 },
    { piece: '3', price: 25, stock: 3 },
    { piece: 'b', price: 40, stock: 2 },
    { piece: 'r', price: 80, stock: 1 },
  ],
  pointsPerCoin: 100,
  modes: {
    classic: CLASSIC,
    endless: { ...CLASSIC, steps: null, stars: [35_000, 70_000, 100_000] },
    daily: { ...CLASSIC, shop: false, undo: false, hints: false },
    cats: { ...CLASSIC, odds: oddsWithCats(15), stars: [14_000, 25_000, 35_000] },
  },
};

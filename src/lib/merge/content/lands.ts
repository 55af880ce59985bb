// The five lands. Each is the meadow with a shape of its own, one new thing and a landmark to raise.
import type { ModeRules, Odds, PieceRules, Ruleset } from '../rules/ruleset';
import { MEADOW } from './meadow';

const LANDMARK: PieceRules = { points: 6000 };

/** The meadow's odds, with the land's own pieces in the place of some sprouts. */
function oddsWith(...own: Odds): Odds {
  const [[sprout, share], ...rest] = MEADOW.modes.classic.odds;
  return [[sprout, own.reduce((left, [, percent]) => left - percent, share)], ...rest, ...own];
}

const mode = (steps: number, odds: Odds, stars: number[]): ModeRules => ({
  ...MEADOW.modes.classic,
  steps,
  odds,
  stars,
});

const startWith = (...fixed: Odds): Ruleset['start'] => ({ ...MEADOW.start, fixed });

const BAMBOO: Ruleset = {
  ...MEADOW,
  id: 'bamboo-1',
  land: { landmark: 'j', opensWith: 'bamboo-gate' },
  // prettier-ignore
  map: [
    'P....',
    '.....',
    '.....',
    '.....',
    '.....',
    '.....',
    '.....',
  ],
  pieces: {
    ...MEADOW.pieces,
    d: { points: 10, makes: 'e', grows: 4 }, // bamboo shoot
    e: { points: 50, makes: 'f', grows: 8 }, // bamboo
    f: { points: 200, makes: 'i' }, // thicket
    i: { points: 1200, makes: 'j' }, // stilt house
    j: LANDMARK, // panda lodge
  },
  start: startWith(['x', 2], ['c', 1], ['d', 2]),
  modes: { bamboo: mode(100, oddsWith(['d', 9]), [6000, 11_000, 17_000]) },
};

const TREE_ORDER = { piece: '3', within: 8, steps: 4, points: 200 };
const HOUSE_ORDER = { piece: '4', within: 15, steps: 8, points: 600 };
const MANOR_ORDER = { piece: '5', within: 25, steps: 12, points: 1000 };

const FAIR: Ruleset = {
  ...MEADOW,
  id: 'fair-1',
  land: { landmark: 'n', opensWith: 'lantern-stall' },
  // prettier-ignore
  map: [
    'P....~',
    '~....~',
    '......',
    '......',
    '......',
    '~....~',
    '~....~',
  ],
  pieces: { ...MEADOW.pieces, n: LANDMARK }, // lantern tower
  start: startWith(['x', 1], ['c', 2]),
  orders: {
    list: [
      TREE_ORDER,
      TREE_ORDER,
      HOUSE_ORDER,
      TREE_ORDER,
      HOUSE_ORDER,
      MANOR_ORDER,
      TREE_ORDER,
      HOUSE_ORDER,
      TREE_ORDER,
      MANOR_ORDER,
    ],
    needed: 9,
  },
  modes: { fair: mode(60, oddsWith(), [6000, 11_000, 17_000]) },
};

const TERRACES: Ruleset = {
  ...MEADOW,
  id: 'terraces-1',
  land: { landmark: 'u', opensWith: 'terrace-steps' },
  // prettier-ignore
  map: [
    'P~~~..',
    '~~~...',
    '~~....',
    '~.....',
    '......',
    '......',
    '......',
  ],
  pieces: {
    ...MEADOW.pieces,
    x: { points: 10, makes: 'k' }, // stone
    k: { points: 200, makes: 'q' }, // crag
    q: { points: 1000, makes: 'u', opens: 1000 }, // chest
    u: LANDMARK, // golden granary
    r: { points: 0, wild: { ...MEADOW.pieces.r.wild!, matches: [...'1234567xkq'] } },
  },
  start: startWith(['x', 4], ['k', 1], ['c', 1]),
  modes: { terraces: mode(100, oddsWith(['x', 16], ['k', 4]), [6000, 11_000, 17_000]) },
};

const PASS: Ruleset = {
  ...MEADOW,
  id: 'pass-1',
  land: { landmark: 'v', opensWith: 'pass-tower' },
  // prettier-ignore
  map: [
    'P....~',
    '......',
    '......',
    '~~..~~',
    '......',
    '......',
    '~....~',
  ],
  pieces: {
    ...MEADOW.pieces,
    m: { points: 0, leaps: { gives: 'p' } }, // monkey
    p: { points: 200, makes: 'o' }, // peach
    o: { points: 1200, makes: 'v' }, // peach tree
    v: LANDMARK, // Monkey King's gate
  },
  start: startWith(['x', 2], ['m', 3]),
  modes: { pass: mode(110, oddsWith(['m', 7]), [6000, 11_000, 17_000]) },
};

/** The shore is narrow, so more of what comes is already grown. */
const LAKE_ODDS: Odds = [
  ['1', 55],
  ['2', 28],
  ['3', 11],
  ['4', 1],
  ['c', 2],
  ['b', 1],
  ['r', 2],
];

const LAKE: Ruleset = {
  ...MEADOW,
  id: 'lake-1',
  land: { landmark: 'z', opensWith: 'lake-pier' },
  // prettier-ignore
  map: [
    'P....~',
    '......',
    '..~~..',
    '..~~..',
    '..~~..',
    '......',
    '~....~',
  ],
  pieces: { ...MEADOW.pieces, 5: { ...MEADOW.pieces[5], makes: 'z' }, z: LANDMARK }, // marble boat
  start: startWith(['c', 3]),
  // Clockwise, from the top left of the water.
  boat: [
    [14, 8],
    [15, 9],
    [15, 16],
    [21, 22],
    [27, 28],
    [27, 33],
    [26, 32],
    [26, 25],
    [20, 19],
    [14, 13],
  ].map(([water, shore]) => ({ water, shore })),
  modes: { lake: mode(100, LAKE_ODDS, [6000, 11_000, 17_000]) },
};

/** In the order that they are offered. */
export const LANDS: readonly Ruleset[] = [BAMBOO, FAIR, TERRACES, PASS, LAKE];

// The five lands. Each is the meadow with a shape of its own, one new thing and a landmark to raise.
import type { ModeRules, Odds, OrderRules, Piece, PieceRules, Ruleset } from '../rules/ruleset';
import { MEADOW } from './meadow';

const LANDMARK: PieceRules = { points: 8000 };

/** The meadow's odds, with the land's own pieces in the place of some sprouts. */
function oddsWith(...own: Odds): Odds {
  const [[sprout, share], ...rest] = MEADOW.modes.classic.odds;
  return [[sprout, own.reduce((left, [, percent]) => left - percent, share)], ...rest, ...own];
}

/** Where time or room is short, more plants come ready grown, and fewer houses. */
const oddsOfPlants = (sprouts: number, bushes: number, trees: number): Odds => [
  ['1', sprouts],
  ['2', bushes],
  ['3', trees],
  ['4', 1],
  ...MEADOW.modes.classic.odds.slice(4),
];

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
    d: { points: 5, makes: 'e', grows: 4 }, // bamboo shoot
    e: { points: 20, makes: 'f', grows: 8 }, // bamboo
    f: { points: 100, makes: 'i' }, // thicket
    i: { points: 2000, makes: 'j' }, // stilt house
    j: LANDMARK, // panda lodge
  },
  start: startWith(['x', 2], ['c', 1], ['d', 2]),
  modes: { bamboo: mode(105, oddsWith(['d', 9]), [9000, 17_000, 27_000]) },
};

const ORDERS: Record<Piece, OrderRules> = {
  3: { piece: '3', within: 7, steps: 3, points: 200 },
  4: { piece: '4', within: 12, steps: 5, points: 500 },
  5: { piece: '5', within: 18, steps: 8, points: 1000 },
};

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
  start: startWith(['x', 3], ['c', 2]),
  orders: {
    list: [...'34345343454345'].map((piece) => ORDERS[piece]),
    needed: 11,
  },
  modes: { fair: mode(76, oddsOfPlants(68, 21, 6), [9000, 17_000, 28_000]) },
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
  modes: { terraces: mode(100, oddsWith(['x', 16], ['k', 4]), [12_000, 18_000, 26_000]) },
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
    v: LANDMARK, // Monkey King's cave
  },
  start: startWith(['x', 2], ['m', 3]),
  modes: { pass: mode(110, oddsWith(['m', 7]), [10_000, 16_000, 25_000]) },
};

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
  pieces: { ...MEADOW.pieces, 5: { ...MEADOW.pieces[5], makes: 'z' }, z: LANDMARK }, // moon bridge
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
  modes: { lake: mode(103, oddsOfPlants(54, 29, 12), [10_000, 16_000, 25_000]) },
};

/** In the order that they are offered. */
export const LANDS: readonly Ruleset[] = [BAMBOO, FAIR, TERRACES, PASS, LAKE];

/** The meadow's other looks, each with the building that opens it. They change nothing in play. */
export const LOOKS: Readonly<Record<string, { opensWith: string }>> = {
  plum: { opensWith: 'plum-garden' },
  maple: { opensWith: 'maple-court' },
};

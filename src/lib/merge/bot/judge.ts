// What a board and a plate promise, in points.
import { laddersOf, type Board, type Piece, type Ruleset, type Square } from '../rules';
import { perRuleset } from '../rules/ruleset';
import { rankedOf, survey, type Site, type Survey } from './survey';
import {
  BASE_TIER,
  BOARD_WEIGHTS,
  BY_POINTS,
  EARLY_END,
  LONE_SITE,
  PLATE_HORIZON,
  PLATE_WORTH,
  SIDE_LADDER_SHARE,
  SUPPORT,
  TIER_WEIGHTS,
} from './weights';

type Weights = Record<keyof typeof TIER_WEIGHTS, number> & { rank: number };

function weightsOf(rank: number, aboveBase: number, share: number): Weights {
  const weights = Object.entries(TIER_WEIGHTS).map(([name, [worth, growth]]) => [
    name,
    worth * growth ** aboveBase * (name === 'horizon' ? 1 : share),
  ]);
  return Object.fromEntries([...weights, ['rank', rank]]);
}

/** How many tiers above the base a piece counts as, by the points of what it `makes`. */
const tierByPoints = (rules: Ruleset, makes: Piece): number =>
  Math.log(Math.max(1, rules.pieces[makes].points) / BY_POINTS.base) / Math.log(BY_POINTS.growth);

/** For each ladder, the weights of its tiers that can merge: all but the top. */
const weightsByLadder = perRuleset((rules) =>
  laddersOf(rules).map((ladder, nth) =>
    ladder.slice(0, -1).map((piece, tier) => {
      const rank = rankedOf(rules).lastIndexOf(piece);
      if (nth === 0) return weightsOf(rank, tier - BASE_TIER, 1);
      const leftBehind = Object.values(rules.pieces).some(({ walks }) => walks?.leaves === ladder[0]);
      return leftBehind
        ? weightsOf(rank, tier, SIDE_LADDER_SHARE)
        : weightsOf(rank, tierByPoints(rules, ladder[tier + 1]), 1);
    }),
  ),
);

/** Prospects count for less as the steps run out, and for nothing after the last. */
const fade = (steps: number, horizon: number): number => Math.min(1, steps / horizon);

/** From the lowest set bit to the highest. */
const span = (bits: number): number => Math.clz32(bits & -bits) - Math.clz32(bits);

function plateWorth(rules: Ruleset, square: Square): number {
  const behaviour = (['walks', 'clears', 'wild'] as const).find((name) => rules.pieces[square]?.[name]);
  if (behaviour) return PLATE_WORTH[behaviour];
  return PLATE_WORTH.tiers[laddersOf(rules)[0].indexOf(square)] ?? 0;
}

export const judgePlate = (rules: Ruleset, square: Square, steps: number): number =>
  plateWorth(rules, square) * fade(steps, PLATE_HORIZON);

/** Roughly the points that a field promises, with `steps` left. Only differences mean anything. */
export function judgeField(rules: Ruleset, board: Board, steps: number): number {
  const found = survey(rules, board);
  let worth = judgeSpace(found) * fade(steps, BOARD_WEIGHTS.horizon);
  for (const ladder of weightsByLadder(rules)) worth += judgeLadder(found, ladder, steps);
  if (found.sites.length > 0) return worth;
  return Math.min(0, worth) + EARLY_END.perStep * Math.min(steps, EARLY_END.steps);
}

function judgeSpace({ sites, walkers, walkerExits }: Survey): number {
  return (
    BOARD_WEIGHTS.free * sites.length +
    BOARD_WEIGHTS.crowding / (sites.length + 1) +
    BOARD_WEIGHTS.openSides * sites.reduce((sides, { room }) => sides + room, 0) +
    BOARD_WEIGHTS.walkers * walkers +
    BOARD_WEIGHTS.walkerExits * walkerExits
  );
}

function judgeLadder({ tiers, sites }: Survey, ladder: Weights[], steps: number): number {
  let total = 0;
  let below = { row: 0, column: 0, apart: 0 };
  for (const weights of ladder) {
    const tier = tiers[weights.rank];
    if (!tier) continue;
    const share = fade(steps, weights.horizon);
    const worth =
      weights.pieces * tier.pieces +
      weights.walls * tier.walls +
      weights.alike * tier.alike +
      weights.above * tier.above +
      weights.shutIn * tier.shutIn +
      weights.spread * (span(tier.rows) + span(tier.columns)) +
      bestSite(sites, weights, ladder[0].rank);
    const row = tier.rowSum / tier.pieces;
    const column = tier.columnSum / tier.pieces;
    total += share * worth + below.apart * (Math.abs(row - below.row) + Math.abs(column - below.column));
    below = { row, column, apart: share * weights.apart };
  }
  return total;
}

/** A high tier is never drawn: it has to be made on the very cell where it is to merge, by a chain. */
function bestSite(sites: Site[], weights: Weights, lowest: number): number {
  const { rank } = weights;
  let best = 0;
  for (const { one, two } of sites) {
    if (!(one & (1 << rank))) continue;
    let link = 1;
    let support = 0;
    for (let lower = rank - 1; lower >= lowest && one & (1 << lower); lower--) {
      link *= two & (1 << lower) ? SUPPORT.two : SUPPORT.one;
      support += link;
    }
    best = Math.max(best, (two & (1 << rank) ? 1 : LONE_SITE) * (weights.site + weights.support * support));
  }
  return best;
}

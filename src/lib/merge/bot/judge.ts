import { EMPTY, LADDERS, PIECES, type Board, type Square } from '../rules';
import { RANKED, survey, type Site, type Survey } from './survey';
import {
  BOARD_WEIGHTS,
  EARLY_END,
  GRAVE_SHARE,
  LONE_SITE,
  PLATE_HORIZON,
  PLATE_WORTH,
  SUPPORT,
  TIER_WEIGHTS,
} from './weights';

type Weights = Record<keyof typeof TIER_WEIGHTS, number>;

const TREE = RANKED.indexOf('3');
const FIRST_GRAVE = LADDERS.village.length;

const WEIGHTS_BY_RANK = RANKED.map((_, rank) => {
  const grave = rank >= FIRST_GRAVE;
  const weights = Object.entries(TIER_WEIGHTS).map(([name, [worth, growth]]) => [
    name,
    worth * growth ** (rank - (grave ? FIRST_GRAVE : TREE)) * (grave && name !== 'horizon' ? GRAVE_SHARE : 1),
  ]);
  return Object.fromEntries(weights) as Weights;
});

/** The ranks that can merge, a ladder at a time. */
const CLIMBS = Object.values(LADDERS).map((ladder) =>
  ladder.filter((piece) => PIECES[piece].makes).map((piece) => RANKED.indexOf(piece)),
);

/** Prospects count for less as the steps run out, and for nothing after the last. */
const fade = (steps: number, horizon: number): number => Math.min(1, steps / horizon);

/** From the lowest set bit to the highest. */
const span = (bits: number): number => Math.clz32(bits & -bits) - Math.clz32(bits);

export const judgePlate = (square: Square, steps: number): number =>
  square === EMPTY ? 0 : (PLATE_WORTH[square] ?? 0) * fade(steps, PLATE_HORIZON);

/** Roughly the points that a field promises, with `steps` left. Only differences mean anything. */
export function judgeField(board: Board, steps: number): number {
  const found = survey(board);
  let worth = judgeSpace(found) * fade(steps, BOARD_WEIGHTS.horizon);
  for (const ranks of CLIMBS) worth += judgeLadder(found, ranks, steps);
  if (found.sites.length > 0) return worth;
  return Math.min(0, worth) + EARLY_END.perStep * Math.min(steps, EARLY_END.steps);
}

function judgeSpace({ sites, cats, catExits }: Survey): number {
  return (
    BOARD_WEIGHTS.free * sites.length +
    BOARD_WEIGHTS.crowding / (sites.length + 1) +
    BOARD_WEIGHTS.openSides * sites.reduce((sides, { room }) => sides + room, 0) +
    BOARD_WEIGHTS.cats * cats +
    BOARD_WEIGHTS.catExits * catExits
  );
}

function judgeLadder({ tiers, sites }: Survey, ranks: number[], steps: number): number {
  let total = 0;
  let below = { row: 0, column: 0, apart: 0 };
  for (const rank of ranks) {
    const tier = tiers[rank];
    if (!tier) continue;
    const weights = WEIGHTS_BY_RANK[rank];
    const share = fade(steps, weights.horizon);
    const worth =
      weights.pieces * tier.pieces +
      weights.walls * tier.walls +
      weights.alike * tier.alike +
      weights.above * tier.above +
      weights.shutIn * tier.shutIn +
      weights.spread * (span(tier.rows) + span(tier.columns)) +
      bestSite(sites, rank, ranks[0]);
    const row = tier.rowSum / tier.pieces;
    const column = tier.columnSum / tier.pieces;
    total += share * worth + below.apart * (Math.abs(row - below.row) + Math.abs(column - below.column));
    below = { row, column, apart: share * weights.apart };
  }
  return total;
}

/** A high tier is never drawn: it has to be made on the very cell where it is to merge, by a chain. */
function bestSite(sites: Site[], rank: number, lowest: number): number {
  const weights = WEIGHTS_BY_RANK[rank];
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

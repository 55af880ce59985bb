// Counts all that the bot cares about on a board.
import { EMPTY, gridOf, isObstacle, laddersOf, walks } from '../rules';
import type { Board, BoardGrid, Piece, Ruleset } from '../rules';
import { perRuleset } from '../rules/ruleset';

/** All ladders in one list. A piece's place here is its rank, and its bit in a set of up to 32 ranks. */
export const rankedOf = perRuleset((rules): Piece[] => laddersOf(rules).flat());

/** In place of a rank, for a square that is on no ladder. */
const FREE = -1;
const WALKER = -2;
const OBSTACLE = -3;
const OTHER = -4;

// The search surveys hundreds of boards a move, and a look-up by character code is the fastest there is.
const ranksByCode = perRuleset((rules) => {
  const ranks = new Int8Array(128).fill(OTHER);
  ranks[EMPTY.charCodeAt(0)] = FREE;
  for (const piece of Object.keys(rules.pieces)) {
    if (walks(rules, piece)) ranks[piece.charCodeAt(0)] = WALKER;
    if (isObstacle(rules, piece)) ranks[piece.charCodeAt(0)] = OBSTACLE;
  }
  rankedOf(rules).forEach((piece, rank) => (ranks[piece.charCodeAt(0)] = rank));
  return ranks;
});

/** How the pieces of one rank lie. The first five fields are the counts of `TIER_WEIGHTS`. */
class Tier {
  pieces = 0;
  walls = 0;
  alike = 0;
  above = 0;
  shutIn = 0;
  /** A bit for each row, and for each column, that holds one. */
  rows = 0;
  columns = 0;
  rowSum = 0;
  columnSum = 0;
}

/** An empty cell: its empty neighbours, the ranks that it touches, and those that would merge on it. */
export interface Site {
  room: number;
  one: number;
  two: number;
}

export interface Survey {
  tiers: (Tier | undefined)[];
  sites: Site[];
  walkers: number;
  walkerExits: number;
}

export function survey(rules: Ruleset, board: Board): Survey {
  const grid = gridOf(rules);
  const byCode = ranksByCode(rules);
  const found: Survey = { tiers: Array(rankedOf(rules).length), sites: [], walkers: 0, walkerExits: 0 };
  const ranks: number[] = Array(board.length);
  for (let cell = 0; cell < board.length; cell++) ranks[cell] = byCode[board[cell].charCodeAt(0)];
  const paired: boolean[] = Array(board.length);
  for (const cell of grid.field) {
    const rank = ranks[cell];
    if (rank >= 0) paired[cell] = count((found.tiers[rank] ??= new Tier()), grid, ranks, cell);
    else if (rank === WALKER) found.walkers++;
  }
  for (const cell of grid.field) {
    if (ranks[cell] !== FREE) continue;
    const site = { room: 0, one: 0, two: 0 };
    for (const next of grid.neighbours[cell]) {
      if (ranks[next] >= 0) {
        const bit = 1 << ranks[next];
        site.two |= paired[next] ? bit : site.one & bit;
        site.one |= bit;
      } else if (ranks[next] === FREE) site.room++;
      else if (ranks[next] === WALKER) found.walkerExits++;
    }
    found.sites.push(site);
  }
  return found;
}

/** Adds the piece on `cell` to its tier, and tells whether it has a neighbour alike. */
function count(tier: Tier, grid: BoardGrid, ranks: number[], cell: number): boolean {
  const { alike } = tier;
  let open = false;
  tier.walls += 4 - grid.neighbours[cell].length;
  for (const next of grid.neighbours[cell]) {
    if (ranks[next] === ranks[cell]) tier.alike++;
    else if (ranks[next] === ranks[cell] + 1) tier.above++;
    else if (ranks[next] === FREE) open = true;
    else if (ranks[next] === OBSTACLE) tier.walls++;
  }
  if (!open) tier.shutIn++;
  const row = grid.rowOf(cell);
  const column = grid.columnOf(cell);
  tier.pieces++;
  tier.rows |= 1 << row;
  tier.columns |= 1 << column;
  tier.rowSum += row;
  tier.columnSum += column;
  return tier.alike > alike;
}

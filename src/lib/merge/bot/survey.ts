import { CAT, columnOf, EMPTY, FIELD, LADDERS, NEIGHBOURS, rowOf, STONE, type Board } from '../rules';

/** Both ladders in one list. A piece's place here is its rank, and its bit in a set of ranks. */
export const RANKED = [...LADDERS.village, ...LADDERS.graves];

// The search surveys hundreds of boards a move, and a look-up by character code is the fastest there is.
const RANKS = new Int8Array(128).fill(-1);
RANKED.forEach((piece, rank) => (RANKS[piece.charCodeAt(0)] = rank));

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
  cats: number;
  catExits: number;
}

/** Counts all that the bot cares about on a board. */
export function survey(board: Board): Survey {
  const found: Survey = { tiers: Array(RANKED.length), sites: [], cats: 0, catExits: 0 };
  const ranks = board.map((square) => RANKS[square.charCodeAt(0)]);
  const paired: boolean[] = Array(board.length);
  for (const cell of FIELD) {
    const rank = ranks[cell];
    if (rank >= 0) paired[cell] = count((found.tiers[rank] ??= new Tier()), board, ranks, cell);
    else if (board[cell] === CAT) found.cats++;
  }
  for (const cell of FIELD) {
    if (board[cell] !== EMPTY) continue;
    const site = { room: 0, one: 0, two: 0 };
    for (const next of NEIGHBOURS[cell]) {
      if (ranks[next] >= 0) {
        const bit = 1 << ranks[next];
        site.two |= paired[next] ? bit : site.one & bit;
        site.one |= bit;
      } else if (board[next] === EMPTY) site.room++;
      else if (board[next] === CAT) found.catExits++;
    }
    found.sites.push(site);
  }
  return found;
}

/** Adds the piece on `cell` to its tier, and tells whether it has a neighbour alike. */
function count(tier: Tier, board: Board, ranks: number[], cell: number): boolean {
  const { alike } = tier;
  let open = false;
  tier.walls += 4 - NEIGHBOURS[cell].length;
  for (const next of NEIGHBOURS[cell]) {
    if (ranks[next] === ranks[cell]) tier.alike++;
    else if (ranks[next] === ranks[cell] + 1) tier.above++;
    else if (board[next] === EMPTY) open = true;
    else if (board[next] === STONE) tier.walls++;
  }
  if (!open) tier.shutIn++;
  const row = rowOf(cell);
  const column = columnOf(cell);
  tier.pieces++;
  tier.rows |= 1 << row;
  tier.columns |= 1 << column;
  tier.rowSum += row;
  tier.columnSum += column;
  return tier.alike > alike;
}

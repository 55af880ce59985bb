// All that decides how a game goes, as one plain value. The rulesets themselves are in `content/`.

/** A piece is its symbol in a position: one digit or small letter. */
export type Piece = string;

/** A piece, or `EMPTY`. */
export type Square = string;
export const EMPTY = '.';

/** A mode's name is its `?mode=`, and the key of its saved game. */
export type Mode = string;

/** The mode of a game opened from a position. Every ruleset has it without listing it. */
export const PRACTICE = 'practice';

/** Weights by piece. Their order decides every draw of every saved and shared game. */
export type Odds = readonly (readonly [Piece, number])[];

/** A piece with no behaviour, which nothing makes, is only in the way. */
export interface PieceRules {
  /** What it scores when it is played or made. */
  readonly points: number;
  /** What a group of it merges into. */
  readonly makes?: Piece;
  /** It is placed as the first of `matches` that would merge there, or else as a draw from `otherwise`. */
  readonly wild?: { readonly matches: readonly Piece[]; readonly otherwise: Odds };
  /** It is played on another piece, and takes that off the board. */
  readonly clears?: true;
  /** It steps to an empty neighbour each turn. Trapped or cleared, it `leaves` another piece. */
  readonly walks?: { readonly leaves: Piece };
  /** Left alone for so many steps, it becomes what it `makes`. */
  readonly grows?: number;
  /** Each turn it leaps to an empty cell, shown beforehand. Played there first, it goes and `gives` a piece. */
  readonly leaps?: { readonly gives: Piece };
  /** A tap takes it off the board, for so many points. */
  readonly opens?: number;
}

export interface ModeRules {
  /** The steps of a new game; null is no limit. */
  readonly steps: number | null;
  /** In percent. */
  readonly odds: Odds;
  readonly shop: boolean;
  readonly undo: boolean;
  readonly hints: boolean;
  /** The scores that earn one, two and three stars. */
  readonly stars: readonly number[];
}

/** Merge `piece` `within` so many steps, to earn `steps` and `points`. */
export interface OrderRules {
  readonly piece: Piece;
  readonly within: number;
  readonly steps: number;
  readonly points: number;
}

/** The hole where the boat lies, and the cell beside it that it serves. */
export interface Stop {
  readonly water: number;
  readonly shore: number;
}

/** What a puzzle asks for. */
export type Goal =
  /** `count` of `piece` stand on the field: one, unless told. */
  | { readonly kind: 'build'; readonly piece: Piece; readonly count?: number }
  /** No walker is left on the field. */
  | { readonly kind: 'trap' }
  /** At most `leave` pieces are left on the field, obstacles aside. */
  | { readonly kind: 'clear'; readonly leave: number }
  /** One move merges `links` times. */
  | { readonly kind: 'chain'; readonly links: number };

export interface Ruleset {
  /** Saves and links hold it: up to 31 ASCII characters, as a mode's name is. */
  readonly id: string;
  /** The board, a row to a string: `.` is a cell, `P` the plate and `~` a hole. */
  readonly map: readonly string[];
  readonly pieces: Readonly<Record<Piece, PieceRules>>;
  /** A group of `size` merges, and a larger one scores `bonus` times as much. */
  readonly merge: { readonly size: number; readonly bonus: number };
  /** A new board holds so many of each `fixed` piece, and `drawn` more by `odds`. */
  readonly start: {
    readonly fixed: readonly (readonly [Piece, number])[];
    readonly drawn: number;
    readonly odds: Odds;
  };
  /** In the order of the shelf, which logs depend on. Whoever holds the purse checks the price. */
  readonly shop: readonly { readonly piece: Piece; readonly price: number; readonly stock: number }[];
  readonly pointsPerCoin: number;
  /** Practice draws as the first of them does. */
  readonly modes: Readonly<Record<Mode, ModeRules>>;
  /** A land has a piece to raise as its climax, and a building of the village that opens it. */
  readonly land?: { readonly landmark: Piece; readonly opensWith: string };
  /** They come one after another. Filling `needed` of them brings the landmark to hand. */
  readonly orders?: { readonly list: readonly OrderRules[]; readonly needed: number };
  /** The boat's round, a stop for each step. */
  readonly boat?: readonly Stop[];
  /** The board and the draws are set, and whatever chance would pick is the first of its choices. */
  readonly puzzle?: {
    readonly board: readonly Square[];
    readonly queue: readonly Piece[];
    readonly goal: Goal;
  };
}

/** Has a table that follows from a ruleset worked out once for each. */
export function perRuleset<T>(make: (rules: Ruleset) => T): (rules: Ruleset) => T {
  const made = new WeakMap<Ruleset, T>();
  // The bot asks thousands of times a move, always of one ruleset.
  let last: { rules: Ruleset; table: T } | undefined;
  return (rules) => {
    if (last?.rules === rules) return last.table;
    if (!made.has(rules)) made.set(rules, make(rules));
    last = { rules, table: made.get(rules)! };
    return last.table;
  };
}

export const modeOf = ({ modes }: Ruleset, mode: Mode): ModeRules =>
  mode === PRACTICE ? { ...Object.values(modes)[0], shop: false, stars: [] } : modes[mode];

/** All the coins that a game has earned by the time it reaches `score`. */
export const coinsAt = (rules: Ruleset, score: number): number => Math.floor(score / rules.pointsPerCoin);

export const starsAt = (rules: Ruleset, mode: Mode, score: number): number =>
  modeOf(rules, mode).stars.filter((needed) => score >= needed).length;

/** The lines of pieces that merge, each lowest first. The first piece of the odds starts the first line. */
export const laddersOf = perRuleset((rules): readonly (readonly Piece[])[] => {
  const { pieces } = rules;
  const made = Object.values(pieces).map(({ makes }) => makes);
  const climb = (piece?: Piece): Piece[] => (piece ? [piece, ...climb(pieces[piece].makes)] : []);
  const drawn = modeOf(rules, PRACTICE).odds.map(([piece]) => piece);
  return [...new Set([...drawn, ...Object.keys(pieces)])]
    .filter((piece) => pieces[piece].makes && !made.includes(piece))
    .map(climb);
});

export const clears = (rules: Ruleset, square: Square): boolean => !!rules.pieces[square]?.clears;

export const walks = (rules: Ruleset, square: Square): boolean => !!rules.pieces[square]?.walks;

export const opens = (rules: Ruleset, square: Square): boolean => !!rules.pieces[square]?.opens;

export function isObstacle(rules: Ruleset, square: Square): boolean {
  if (square === EMPTY) return false;
  const { wild, clears, walks, leaps } = rules.pieces[square];
  if (wild || clears || walks || leaps || square === rules.land?.landmark) return false;
  return !laddersOf(rules).some((ladder) => ladder.includes(square));
}

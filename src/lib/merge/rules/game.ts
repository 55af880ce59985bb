// A game, and the events that lead from one to the next.
import { chanceFor, type Chance } from '../../core/chance';
import type { Board } from './board';
import type { Mode, Piece, Ruleset, Square } from './ruleset';

export type Ending = 'steps' | 'full' | 'solved';

export interface Hop {
  from: number;
  to: number;
}

/** For each piece that grows, the steps `left` until it does. */
export type Growth = readonly { readonly cell: number; readonly piece: Piece; readonly left: number }[];

/** The `nth` order has `left` steps to go, and so many before it were `filled`. No `piece` means no more. */
export interface Order {
  readonly nth: number;
  readonly piece: Piece | null;
  readonly left: number;
  readonly filled: number;
}

/** Plain data, never mutated. The ruleset, `mode` (or `position`), `seed` and `log` rebuild the rest. */
export interface Game {
  /** Absent for the first ruleset: read it with `rulesetOf`. */
  readonly ruleset?: Ruleset;
  readonly mode: Mode;
  /** The position that a practice game began from. */
  readonly position: string | null;
  /** A whole number from 0 to 2³² − 1. A daily game's is its date: see `dailySeed`. */
  readonly seed: number;
  /** One letter for each move made. */
  readonly log: string;
  readonly board: Board;
  readonly hand: Piece;
  /** Pieces that a purchase pushed out of the hand, next first. They come before any new draw. */
  readonly waiting: readonly Piece[];
  /** Steps left; null is no limit. */
  readonly steps: number | null;
  readonly score: number;
  /** What is left in the shop. */
  readonly stock: Readonly<Record<Piece, number>>;
  /** Placements made. */
  readonly turns: number;
  /** Pieces drawn. */
  readonly draws: number;
  readonly over: Ending | null;
  // Only a game whose ruleset has the behaviour has its field.
  readonly growth?: Growth;
  readonly order?: Order;
  /** Where each leaper will land after the next placement. */
  readonly leaps?: readonly Hop[];
  /** What the boat holds. */
  readonly cargo?: Square;
}

/** What a move did. A move's events come in the order that they happened. */
export type GameEvent =
  /** With `rainbow`, `piece` is what a wild piece became. */
  | { kind: 'placed'; cell: number; piece: Piece; rainbow: boolean; points: number }
  /** `piece` was cleared. A walker `leaves` another piece; anything else, an empty cell. */
  | { kind: 'bombed'; cell: number; piece: Piece; leaves: Square; points: number }
  /**
   * The pieces on `cells` (`cell` is the first of them) became one `into` on `cell`.
   * `doubled` is a group large enough for the bonus. `link` counts the move's merges from 1.
   */
  | {
      kind: 'merged';
      cell: number;
      cells: number[];
      from: Piece;
      into: Piece;
      points: number;
      doubled: boolean;
      link: number;
    }
  /** The walkers on `cells` were trapped, and each became the piece that it leaves. */
  | { kind: 'buried'; cells: number[]; points: number }
  /** A later walker may step into the cell that an earlier one left. */
  | { kind: 'walked'; walks: Hop[] }
  | { kind: 'grew'; cell: number; from: Piece; into: Piece; points: number }
  | { kind: 'leapt'; leaps: Hop[] }
  /** The leaper on `cell` lost its landing. It left the board, and its `gift` comes to hand. */
  | { kind: 'caught'; cell: number; piece: Piece; gift: Piece }
  | { kind: 'opened'; cell: number; piece: Piece; points: number }
  /** `piece` went `aboard` from `cell`, or else was set down there. */
  | { kind: 'ferried'; cell: number; piece: Piece; aboard: boolean }
  | { kind: 'filled'; piece: Piece; steps: number; points: number }
  | { kind: 'missed'; piece: Piece }
  | { kind: 'ordered'; piece: Piece; within: number }
  /** `piece` came to hand: from those waiting if `waited`, else newly drawn. */
  | { kind: 'drawn'; piece: Piece; waited: boolean }
  /** `piece` went on the plate, and `taken` came off it. With nothing to take, a `drawn` follows. */
  | { kind: 'plated'; piece: Piece; taken: Piece | null }
  | { kind: 'bought'; piece: Piece; price: number }
  | { kind: 'ended'; reason: Ending };

export const pointsOf = (events: readonly GameEvent[]): number =>
  events.reduce((total, event) => total + ('points' in event ? event.points : 0), 0);

/** The next game while a move builds it. Its fields are replaced, never changed in place. */
export interface Turn {
  rules: Ruleset;
  game: { -readonly [Field in keyof Game]: Game[Field] };
  events: GameEvent[];
}

/** A private copy of a board that a placement is changing, and what has happened to it so far. */
export interface BoardChange {
  rules: Ruleset;
  board: Square[];
  events: GameEvent[];
}

/**
 * The mode is part of a stream's name, so that no other game can rehearse a daily board.
 * Saved games depend on the names: `rainbow` serves every wild piece.
 */
export const chanceIn = (
  { seed, mode }: Pick<Game, 'seed' | 'mode'>,
  stream: 'board' | 'draw' | 'rainbow' | 'walk' | 'leap',
  count: number,
): Chance => chanceFor(seed, mode, stream, count);

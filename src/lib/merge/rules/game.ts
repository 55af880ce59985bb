import { chanceFor, type Chance } from '../../core/chance';
import type { Board } from './board';
import type { GameEvent } from './events';
import type { Mode } from './modes';
import type { Piece } from './pieces';
import type { ShopItem } from './shop';

export type Ending = 'steps' | 'full';

/** Plain data, never mutated. `mode` (or `position`), `seed` and `log` are enough to rebuild the rest. */
export interface Game {
  readonly mode: Mode | 'practice';
  /** The position that a practice game began from. */
  readonly position: string | null;
  /** A whole number from 0 to 2³² − 1. A daily game's is its date: see `dailySeed`. */
  readonly seed: number;
  /** One letter for each move made. */
  readonly log: string;
  /** `board[PLATE]` is what the plate holds. */
  readonly board: Board;
  readonly hand: Piece;
  /** Pieces that a purchase pushed out of the hand, next first. They come before any new draw. */
  readonly waiting: readonly Piece[];
  /** Steps left; null is no limit. */
  readonly steps: number | null;
  readonly score: number;
  /** What is left in the shop. */
  readonly stock: Readonly<Record<ShopItem, number>>;
  /** Placements made. */
  readonly turns: number;
  /** Pieces drawn. */
  readonly draws: number;
  readonly over: Ending | null;
}

/** The next game while a move builds it. Its fields are replaced, never changed in place. */
export interface Turn {
  game: { -readonly [Field in keyof Game]: Game[Field] };
  events: GameEvent[];
}

/** The mode is part of a stream's name, so that no other game can rehearse a daily board. */
export const chanceIn = (
  { seed, mode }: Pick<Game, 'seed' | 'mode'>,
  stream: 'board' | 'draw' | 'rainbow' | 'walk',
  count: number,
): Chance => chanceFor(seed, mode, stream, count);

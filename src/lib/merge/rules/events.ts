import type { Square } from './board';
import type { Ending } from './game';
import type { Piece } from './pieces';
import type { ShopItem } from './shop';

/** What a move did. A move's events come in the order that they happened. */
export type GameEvent =
  /** With `rainbow`, `piece` is what the rainbow became. */
  | { kind: 'placed'; cell: number; piece: Piece; rainbow: boolean; points: number }
  /** `piece` was hit. A cat `leaves` a grave; anything else, an empty cell. */
  | { kind: 'bombed'; cell: number; piece: Piece; leaves: Square; points: number }
  /**
   * The pieces on `cells` (`cell` is the first of them) became one `into` on `cell`.
   * `link` counts the move's merges from 1.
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
  /** The cats on `cells` became graves. */
  | { kind: 'buried'; cells: number[]; points: number }
  /** A later cat may step into the cell that an earlier one left. */
  | { kind: 'walked'; walks: { from: number; to: number }[] }
  /** `piece` came to hand: from those waiting if `waited`, else newly drawn. */
  | { kind: 'drawn'; piece: Piece; waited: boolean }
  /** `piece` went on the plate, and `taken` came off it. With nothing to take, a `drawn` follows. */
  | { kind: 'plated'; piece: Piece; taken: Piece | null }
  | { kind: 'bought'; piece: ShopItem; price: number }
  | { kind: 'ended'; reason: Ending };

export const pointsOf = (events: readonly GameEvent[]): number =>
  events.reduce((total, event) => total + ('points' in event ? event.points : 0), 0);

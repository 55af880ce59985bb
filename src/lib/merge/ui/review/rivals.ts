import type { Lesson } from '../../bot';
import { PLATE, type Piece } from '../../rules';

interface Rival {
  kind: 'played' | 'better';
  cell: number;
  piece: Piece;
}

/** The two placements that a lesson compares: the player's, then the bot's. */
export function rivalsOf({ before, played, better }: Lesson): Rival[] {
  return [
    { kind: 'played', cell: played.kind === 'place' ? played.cell : PLATE, piece: before.hand },
    {
      kind: 'better',
      cell: (better.next ?? better).cell,
      piece: better.next ? (before.board[PLATE] as Piece) : before.hand,
    },
  ];
}

import type { Lesson } from '../../bot';
import { gridOf, rulesetOf, type Piece } from '../../rules';

interface Rival {
  kind: 'played' | 'better';
  cell: number;
  piece: Piece;
}

/** The two placements that a lesson compares: the player's, then the bot's. */
export function rivalsOf({ before, played, better }: Lesson): Rival[] {
  const { plate } = gridOf(rulesetOf(before));
  return [
    { kind: 'played', cell: played.kind === 'place' ? played.cell : plate, piece: before.hand },
    {
      kind: 'better',
      cell: (better.next ?? better).cell,
      piece: better.next ? before.board[plate] : before.hand,
    },
  ];
}

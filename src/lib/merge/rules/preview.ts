import type { Game } from './game';
import { RAINBOW, type Piece } from './pieces';
import { placeOn } from './placing';
import { refusalOf } from './play';

interface Preview {
  /** The other cells whose pieces would merge, over the whole chain. */
  cells: number[];
  /** What the last merge would make; null if nothing would merge. */
  makes: Piece | null;
  /** The cats that would be buried. */
  buried: number[];
}

/** What playing the hand on `cell` would do. It tells nothing that is left to chance. */
export function preview(game: Game, cell: number): Preview {
  const result: Preview = { cells: [], makes: null, buried: [] };
  if (refusalOf(game, { kind: 'place', cell })) return result;
  // An unmatched rainbow stays a rainbow here, which merges with nothing.
  for (const event of placeOn(game.board, game.hand, cell, RAINBOW).events) {
    if (event.kind === 'buried') result.buried = event.cells;
    if (event.kind !== 'merged') continue;
    result.cells.push(...event.cells.filter((other) => other !== cell && !result.cells.includes(other)));
    result.makes = event.into;
  }
  return result;
}

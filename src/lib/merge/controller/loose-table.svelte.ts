import { play, type Game } from '../rules';
import { undoDenial, type Table } from './table';

/** A practice position, or a shared board with the score `toBeat`. It has no shop, and never touches the save. */
export function looseTable(start: Game, toBeat = 0): Table {
  let now = $state.raw<{ game: Game; before?: Game }>({ game: start });

  return {
    kind: start.mode === 'practice' ? 'practice' : 'shared',
    toBeat,
    get game() {
      return now.game;
    },
    get undoable() {
      return !!now.before;
    },
    open() {},
    move(game, move) {
      if (move.kind === 'buy') return { ok: false, reason: 'noShop' };
      const played = play(game, move);
      if (played.ok) now = { game: played.game, before: game };
      return played;
    },
    undo(game) {
      const denial = undoDenial(game, !!now.before);
      if (!denial) now = { game: now.before! };
      return denial;
    },
    restart: () => void (now = { game: start }),
  };
}

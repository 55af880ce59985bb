import { freshSeed } from '$lib/platform/seed';
import { save } from '$lib/save/save.svelte';
import { dailySeed, dayOf, type Game, type Mode } from '../rules';
import { GAMES, savedGame } from './parts';
import { beginGame, makeMove, undoMove } from './recipes';
import type { Table } from './table';

const todaysSeed = (): number => dailySeed(dayOf(new Date()));

const ofAnotherDay = (game: Game): boolean => game.mode === 'daily' && game.seed !== todaysSeed();

/** A mode's saved game. All of its state is in the save, so tabs follow each other. */
export function savedTable(mode: Mode): Table {
  function restart(): void {
    save.change(beginGame(mode, mode === 'daily' ? todaysSeed() : freshSeed(), savedGame(mode)));
  }

  return {
    get kind() {
      return save.read(GAMES[mode])?.counts === false ? 'laterTry' : 'own';
    },
    get game() {
      return savedGame(mode);
    },
    get undoable() {
      return !!save.read(GAMES[mode])?.undoable;
    },
    get toBeat() {
      return save.read(GAMES[mode])?.toBeat ?? 0;
    },
    open(afresh) {
      const game = savedGame(mode);
      if (!game) return restart();
      // A daily board that has been begun is finished as its own day's, and its result stays for the day.
      if (mode === 'daily' ? ofAnotherDay(game) && (game.over || game.turns === 0) : game.over && afresh)
        restart();
    },
    move(game, move) {
      if (game.turns > 0 || !ofAnotherDay(game)) return save.change(makeMove(mode, game, move));
      restart();
      return { ok: false, reason: 'newDay' };
    },
    undo: (game) => save.change(undoMove(mode, game)),
    restart,
  };
}

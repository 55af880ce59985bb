import { freshSeed } from '$lib/platform/seed';
import { save } from '$lib/save/save.svelte';
import { dailySeed, dayOf, type Game, type Mode } from '../rules';
import { GAMES, savedGame } from './parts';
import { beginGame, makeMove, undoMove } from './recipes';
import type { Table } from './table';

const todaysSeed = (): number => dailySeed(dayOf(new Date()));

export const ofAnotherDay = (game: Game): boolean => game.mode === 'daily' && game.seed !== todaysSeed();

/**
 * Whether opening its mode replaces a saved game. A daily board stays for its own day, result and all. After that
 * a first try waits to be finished, and a later one, with nothing at stake, only until the player comes `afresh`.
 */
export function givesWay(game: Game, afresh = false): boolean {
  if (game.mode !== 'daily') return afresh && !!game.over;
  const atStake = save.read(GAMES.daily)?.counts;
  return ofAnotherDay(game) && (!!game.over || game.turns === 0 || (afresh && !atStake));
}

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
      if (!game || givesWay(game, afresh)) restart();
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

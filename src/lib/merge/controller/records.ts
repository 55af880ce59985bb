// What the saved parts add up to. Reactive, like `save.read`.
import { save } from '$lib/save/save.svelte';
import { dayOf, dayOfSeed, starsFor, streak, type Day, type Game, type Mode } from '../rules';
import { bestScore, DAYS, GAMES, savedGame } from './parts';

export const starsEarned = (mode: Mode): number => starsFor(mode, bestScore(mode));

export const dailyStreak = (today = dayOf(new Date())): number => streak(Object.keys(save.read(DAYS)), today);

/** Where the try that counts stands on a day's board. Its score is `save.read(DAYS)[day]`. */
export function firstTry(day: Day): 'unplayed' | 'underWay' | 'over' {
  if (!(day in save.read(DAYS))) return 'unplayed';
  const game = savedGame('daily');
  return game && !game.over && dayOfSeed(game.seed) === day && save.read(GAMES.daily)?.counts
    ? 'underWay'
    : 'over';
}

/** Whether watching or trying a shared game would give away a daily board that can still count. */
export function spoilsDaily({ mode, seed }: Game): boolean {
  if (mode !== 'daily') return false;
  const day = dayOfSeed(seed);
  const state = firstTry(day);
  return state === 'underWay' || (state === 'unplayed' && day >= dayOf(new Date()));
}

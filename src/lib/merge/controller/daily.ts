// The daily board: its first try, the streak, and friends' links to it. Reactive, like `save.read`.
import { save } from '$lib/save/save.svelte';
import { dailySeed, dayOf, dayOfSeed, streak, type Day, type Game } from '../rules';
import { DAYS, GAMES, savedGame, WAITING_LINK } from './parts';

export const today = (): Day => dayOf(new Date());

export const ofAnotherDay = (game: Game, day = today()): boolean =>
  game.mode === 'daily' && game.seed !== dailySeed(day);

export const dailyStreak = (day = today()): number => streak(Object.keys(save.read(DAYS)), day);

export const firstTryScore = (day: Day): number => save.read(DAYS)[day] ?? 0;

/** Where the try that counts stands on a day's board. */
export function firstTry(day: Day): 'unplayed' | 'underWay' | 'over' {
  if (!(day in save.read(DAYS))) return 'unplayed';
  const game = savedGame('daily');
  return game && !game.over && dayOfSeed(game.seed) === day && save.read(GAMES.daily)?.counts
    ? 'underWay'
    : 'over';
}

function canStillCount(day: Day, now: Day): boolean {
  const state = firstTry(day);
  return state === 'underWay' || (state === 'unplayed' && day >= now);
}

/** Whether watching or trying a shared game would give away a daily board that can still count. */
export const spoilsDaily = ({ mode, seed }: Game, now = today()): boolean =>
  mode === 'daily' && canStillCount(dayOfSeed(seed), now);

/** Keeps a locked link, so that the player can be led back to it. */
export const keepLink = (day: Day, code: string): void =>
  save.update(WAITING_LINK, (link) => (link?.code === code ? link : { day, code }));

export const forgetLink = (code: string): void =>
  save.update(WAITING_LINK, (link) => (link?.code === code ? null : link));

/** The code of the link that was kept, once it opens. */
export function unlockedLink(now = today()): string | undefined {
  const link = save.read(WAITING_LINK);
  return link && !canStillCount(link.day, now) ? link.code : undefined;
}

// Nothing may interrupt a game: no update, and no screen lock.
import { untrack } from 'svelte';
import { afterPaint } from './defer.svelte';

let playScreens = $state(0);

/** Whether a game is on screen. */
export const inPlay = (): boolean => playScreens > 0;

const LAST_PLAYED_KEY = 'hezhan-last-played';

/** The address of the last play screen. It only orders the home screen's offers, so it is not in the save. */
export function lastPlayed(): string | undefined {
  try {
    return localStorage[LAST_PLAYED_KEY];
  } catch {
    return undefined;
  }
}

function rememberAddress(): void {
  try {
    if (inPlay()) localStorage[LAST_PLAYED_KEY] = location.pathname + location.search;
  } catch {
    // The home screen then offers games in its own order.
  }
}

/** Counts as play until the returned function is called. */
export function beginPlay(): () => void {
  untrack(() => playScreens++);
  afterPaint(rememberAddress);
  return () => queueMicrotask(() => playScreens--);
}

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go of the lock whenever the page hides, and may refuse it to save power.
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((sentinel) => sentinel?.release());
  };
}

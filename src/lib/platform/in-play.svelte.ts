// Nothing may interrupt a game: no update, and no screen lock.
import { untrack } from 'svelte';

let playScreens = $state(0);

/** Whether a game is on screen. */
export const inPlay = (): boolean => playScreens > 0;

/** Counts as play until the returned function is called. */
export function beginPlay(): () => void {
  untrack(() => playScreens++);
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

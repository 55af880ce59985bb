import { untrack } from 'svelte';

let playScreens = $state(0);

/** Whether a game is on screen, which nothing may interrupt. */
export const inPlay = (): boolean => playScreens > 0;

/** Counts as play until the returned function is called. */
export function beginPlay(): () => void {
  untrack(() => playScreens++);
  return () => queueMicrotask(() => playScreens--);
}

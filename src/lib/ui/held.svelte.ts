// A move changes much of the screen, which a slow phone needs several frames to lay out. So a tap's own frame shows
// only the piece landing, and the other pictures follow in the next. State and marks never wait.
import { afterPaint } from '$lib/platform/later';
import { flushSync } from 'svelte';

let holding = $state(false);

export const isHolding = (): boolean => holding;

export function holdForOnePaint(): void {
  // A second tap within the frame must not pass over the first one's animation and words.
  if (holding) flushSync(() => (holding = false));
  holding = true;
  afterPaint(() => (holding = false));
}

/** Follows `read`, but keeps its last value during a hold. */
export function held<T>(read: () => T): () => T {
  let last: [T] | undefined;
  const value = $derived.by(() => {
    if (!holding || !last) last = [read()];
    return last[0];
  });
  return () => value;
}

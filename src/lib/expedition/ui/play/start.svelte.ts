// A start draws the camp's cells and the bench first. The floor follows once they are on screen, and then the rest of the code.
import { afterPaint, loadWhen, whenIdle } from '$lib/platform/defer.svelte';

export const start = $state<{ painted: boolean; late?: typeof import('./late') }>({ painted: false });

/** Call it as the run's screen starts. It returns whether the rest has failed to arrive. */
export function finishStart(isInCamp: () => boolean): () => boolean {
  const late = loadWhen(
    () => (start.painted || !isInCamp()) && !start.late,
    () => import('./late'),
  );
  $effect(() => afterPaint(() => whenIdle(() => (start.painted = true))));
  $effect(() => void (start.late ??= late.value));
  return () => late.failed;
}

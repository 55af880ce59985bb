// Work and downloads that the first paint, or the answer to a tap, should not wait for.
import { allWords } from '../i18n/dictionary.svelte';
import { save } from '../save/save.svelte';

const LONGEST_IDLE_WAIT_MS = 200;

/** Runs `work` once the next frame is on screen. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Runs `work` after the next paint, once the page has nothing better to do. Safari cannot tell when that is. */
export function whenIdle(work: () => void): void {
  if (typeof requestIdleCallback === 'undefined') afterPaint(work);
  else requestAnimationFrame(() => requestIdleCallback(work, { timeout: LONGEST_IDLE_WAIT_MS }));
}

/** The milliseconds to wait before trying a download again: half a second at first, and ten at most. */
export const retryDelay = (failures: number): number => Math.min(250 * 2 ** failures, 10_000);

/**
 * Older Chromium remembers a failed import until the page is loaded again, and names the file in its error.
 * If that file can be had by now, only a reload helps. A page that a reload opened is left alone, so that it cannot loop.
 */
async function reloadIfRemembered(error: unknown): Promise<void> {
  const file = String(error).match(/imported module: (\S+)/)?.[1];
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!file || arrival?.type === 'reload') return;
  const response = await fetch(file, { cache: 'no-cache' }).catch(() => undefined);
  if (response?.ok && !save.unsaved) location.reload();
}

interface Loading<Module> {
  value?: Module;
  /** It has failed twice. The tries go on, and one that works clears this. */
  failed: boolean;
}

/** Fetches code, and the words that it may use, once it is `needed`, and tries until it arrives. Call it while a component starts. */
export function loadWhen<Module>(needed: () => unknown, load: () => Promise<Module>): Loading<Module> {
  const loading = $state<Loading<Module>>({ failed: false });
  const wanted = $derived(!loading.value && Boolean(needed()));

  $effect(() => {
    if (!wanted) return;
    let stopped = false;
    let failures = 0;
    const attempt = async (): Promise<void> => {
      if (stopped) return;
      try {
        [loading.value] = await Promise.all([load(), allWords()]);
        loading.failed = false;
      } catch (error) {
        loading.failed = ++failures > 1;
        if (loading.failed && !stopped) void reloadIfRemembered(error);
        setTimeout(attempt, retryDelay(failures));
      }
    };
    whenIdle(attempt);
    return () => (stopped = true);
  });
  return loading;
}

/** Runs `work` once the next frame is on screen, so that the answer to a tap does not wait for it. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

const LONGEST_WAIT_MS = 200;

/** Runs `work` once the page has nothing better to do. Safari cannot tell, so there it follows the next paint. */
export function whenIdle(work: () => void): void {
  if (typeof requestIdleCallback === 'undefined') afterPaint(work);
  else requestIdleCallback(work, { timeout: LONGEST_WAIT_MS });
}

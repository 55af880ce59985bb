/** Runs `work` once the next frame is on screen, so that the answer to a tap does not wait for it. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

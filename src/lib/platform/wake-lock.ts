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

/** Long enough to see that the screen has changed. */
const NOTICE_MS = 1000;
/** Presses closer than this are one run, as when a key is drummed. */
const PAUSE_MS = 400;

/**
 * Tells a press meant for what appeared at `shownAt` from one left over from before: held, drummed or too soon.
 * Show it every press of the key. A busy page hears of a press late, so each is judged by when it was made.
 */
export function deliberatePresses(
  shownAt: number,
): (press: Pick<KeyboardEvent, 'repeat' | 'timeStamp'>) => boolean {
  let readyAt = shownAt + NOTICE_MS;
  return ({ repeat, timeStamp }) => {
    const isDeliberate = !repeat && timeStamp >= readyAt;
    readyAt = Math.max(readyAt, timeStamp + PAUSE_MS);
    return isDeliberate;
  };
}

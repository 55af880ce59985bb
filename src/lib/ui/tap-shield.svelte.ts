// After a tap, a clear shield covers its place for a moment. The second tap of a double tap lands on that, and not on
// whatever the first one put there: a dialog's button, another screen's cell, the piece just placed.
import { on } from 'svelte/events';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const DOUBLE_TAP_MS = 400;
/** How far apart the two taps of a thumb may land. */
const THUMB_PX = 24;

/** A tap on these may change the screen. Elsewhere a double click selects a word. */
const ACTIVE = 'a, button, summary, input, .play-screen';
const REPEATABLE = '[data-repeatable], [data-surface], [data-shield], textarea, [type="range"]';

let place = $state.raw<Box>();
let timer: ReturnType<typeof setTimeout> | undefined;

export const shieldedPlace = (): Box | undefined => place;

export const boxAround = ({ clientX, clientY }: MouseEvent, reach: number): Box => ({
  left: clientX - reach,
  top: clientY - reach,
  width: 2 * reach,
  height: 2 * reach,
});

export function raiseShield(box: Box): void {
  place = box;
  clearTimeout(timer);
  timer = setTimeout(() => (place = undefined), DOUBLE_TAP_MS);
}

function onclick(event: MouseEvent): void {
  const { target, detail } = event;
  // A key or a screen reader clicks with no `detail`, and in no place.
  if (detail === 0 || !(target instanceof Element) || target.closest(REPEATABLE)) return;
  if (target.closest(ACTIVE) || target.matches('dialog')) raiseShield(boxAround(event, THUMB_PX));
}

/** The root layout calls it once. */
export function shieldTaps(): void {
  $effect(() => on(window, 'click', onclick, { capture: true }));
}

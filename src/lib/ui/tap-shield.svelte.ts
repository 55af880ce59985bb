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
/** A busy page hears of a tap late, so taps are judged by when the finger made them. */
let lastTap: { box: Box; time: number } | undefined;
let swallowingPress = false;
let timer: ReturnType<typeof setTimeout> | undefined;

export const shieldedPlace = (): Box | undefined => place;

export const boxAround = ({ clientX, clientY }: MouseEvent, reach: number): Box => ({
  left: clientX - reach,
  top: clientY - reach,
  width: 2 * reach,
  height: 2 * reach,
});

export function raiseShield(box: Box, { timeStamp }: Event): void {
  lastTap = { box, time: timeStamp };
  place = box;
  clearTimeout(timer);
  timer = setTimeout(() => (place = undefined), DOUBLE_TAP_MS);
}

function isSecondTap({ clientX, clientY, timeStamp }: MouseEvent): boolean {
  if (!lastTap) return false;
  const { box, time } = lastTap;
  const [x, y] = [clientX - box.left, clientY - box.top];
  const isThere = x >= 0 && x < box.width && y >= 0 && y < box.height;
  return isThere && timeStamp > time && timeStamp < time + DOUBLE_TAP_MS;
}

function onpointerdown(event: PointerEvent): void {
  swallowingPress = isSecondTap(event);
  if (swallowingPress) event.stopImmediatePropagation();
}

function onclick(event: MouseEvent): void {
  const { target, detail } = event;
  // A key or a screen reader clicks with no `detail`, and in no place.
  if (detail === 0 || !(target instanceof Element)) return;
  if (swallowingPress || isSecondTap(event)) {
    swallowingPress = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (!target.closest(REPEATABLE) && (target.closest(ACTIVE) || target.matches('dialog'))) {
    raiseShield(boxAround(event, THUMB_PX), event);
  }
}

/** The root layout calls it once. It listens before any screen does. */
export function shieldTaps(): void {
  $effect.pre(() => on(window, 'pointerdown', onpointerdown, { capture: true }));
  $effect.pre(() => on(window, 'click', onclick, { capture: true }));
}

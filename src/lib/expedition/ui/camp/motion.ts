// The camp is drawn as it is after a step, at once. These only show how its units came to be there.
import { wantsLessMotion } from '$lib/platform/motion';
import type { RunUpdate } from '../../controller/run-store.svelte';
import { rankOf } from '../../rules';
import { eventsOf, mergesOf, popsAt } from './beats';

const DROP: Keyframe[] = [
  { transform: 'translateY(-40%)' },
  { transform: 'scale(1.18, 0.8)', offset: 0.45 },
  { transform: 'none' },
];
const SHAKE: Keyframe[] = [0, -4, 4, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));

/** `cellOn` finds a cell's element. */
export function animateArrival(
  update: RunUpdate,
  cellOn: (cell: number) => HTMLElement,
  columns: number,
): void {
  if (wantsLessMotion()) return;
  const play = (cell: number, frames: Keyframe[], options: KeyframeAnimationOptions): unknown =>
    cellOn(cell).firstElementChild?.animate(frames, { easing: 'ease-out', ...options });

  if (update.kind === 'refused') return void cellOn(0).parentElement!.animate(SHAKE, 240);
  const [step] = eventsOf(update);
  const merge = mergesOf(update).at(-1);
  if (merge) {
    const swell = 1.1 + 0.12 * rankOf(merge.into);
    const frames = ['scale(0)', `scale(${swell})`, 'scale(0.94)', 'none'].map((transform) => ({ transform }));
    play(merge.cell, frames, { delay: popsAt(merge), duration: 380, fill: 'backwards' });
  } else if (step?.type === 'placed') play(step.cell, DROP, { duration: 260 });
  else if (step?.type === 'moved') {
    const right = (step.from % columns) - (step.to % columns);
    const down = Math.floor(step.from / columns) - Math.floor(step.to / columns);
    const start = { transform: `translate(${100 * right}%, ${100 * down}%)` };
    play(step.to, [start, ...DROP.slice(1)], { duration: 320 });
  }
}

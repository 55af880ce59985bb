import { NOTES } from '$lib/battle/ui/fight/sounds';
import type { Instruments } from '$lib/platform/audio/instruments';
import { playSound, vibrate } from '$lib/platform/sound.svelte';
import type { RunUpdate } from '../../controller/run-store.svelte';
import { elementOf, rankOf, type RunEvent } from '../../rules';
import { mergesOf, popsAt } from './beats';

/** In milliseconds, on and off in turn. */
const BUZZ = { tap: 8, merge: [16, 280], refusal: [18, 50, 18] };
const FLOURISH = [5, 7, 8, 10, 12, 13, 15, 17];

function tune(instruments: Instruments, notes: number[], delay = 0, gap = 0.07): void {
  notes.forEach((note, i) => instruments.pluck(note, { delay: delay + i * gap, volume: 0.6 }));
}

function strike(instruments: Instruments, event: RunEvent): void {
  switch (event.type) {
    case 'placed':
    case 'moved':
      instruments.block(3 - rankOf(event.unit));
      return instruments.pluck(NOTES[elementOf(event.unit)], { volume: 0.35 });
    case 'merged': {
      const [rank, delay] = [rankOf(event.into), popsAt(event) / 1000];
      instruments.pluck(2 + event.chain * 2, { delay });
      tune(instruments, FLOURISH.slice(0, rank * 2), delay + 0.1, 0.06);
      if (rank >= 3) instruments.drum({ delay, volume: 0.2 * rank });
      if (rank >= 4) instruments.gong({ delay });
      return;
    }
    case 'arcLit':
      return tune(instruments, [NOTES[event.arc] + 5, NOTES[event.arc] + 10], 0.14, 0.1);
    case 'arcDark':
      return instruments.slide({ from: 520, to: 260, seconds: 0.25, delay: 0.1, volume: 0.4 });
    case 'sentHome':
      instruments.rush({ from: 900, to: 2400, seconds: 0.2, volume: 0.5 });
      return tune(instruments, [10, 13], 0.1);
    case 'plated':
      return instruments.block(8, { volume: 0.6 });
    case 'chosen':
      return instruments.drum({ volume: 0.4 });
    case 'undone':
      return tune(instruments, [4, 2]);
    case 'dawn':
      return tune(instruments, [0, 3, 5], 0.1, 0.12);
  }
}

/** Sound and vibration, on the beats of the animation. */
export function sound(update: RunUpdate): void {
  if (update.kind === 'moved') {
    playSound((instruments) => update.events.forEach((event) => strike(instruments, event)));
    const merges = mergesOf(update);
    vibrate(merges.length > 0 ? merges.flatMap(() => BUZZ.merge) : BUZZ.tap);
  } else if (update.kind === 'refused') {
    playSound((instruments) => [0, 0.09].forEach((delay) => instruments.block(-6, { delay, volume: 0.7 })));
    vibrate(BUZZ.refusal);
  }
}

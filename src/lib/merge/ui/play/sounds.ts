import type { Band } from '$lib/platform/audio/band';
import { playSound } from '$lib/platform/sound.svelte';
import { vibrate } from '$lib/platform/vibration';
import type { Happening } from '../../controller/session.svelte';
import { CAT, LADDERS, PIECES, type GameEvent } from '../../rules';
import { beatsOf, SLIDE } from '../board/beats';

const GONG_POINTS = 5000;

/** In milliseconds, on and off in turn. */
const BUZZ = { tap: 8, merge: [16, 270], blast: 70, refusal: [18, 50, 18] };

function run(band: Band, notes: number[], delay: number, gap: number): void {
  notes.forEach((note, i) => band.pluck(note, { delay: delay + i * gap, volume: 0.6 }));
}

function strike(band: Band, event: GameEvent, delay: number): void {
  switch (event.kind) {
    case 'placed':
      // Heavier pieces land lower.
      band.block(2 - Math.max(0, LADDERS.village.indexOf(event.piece)), { delay });
      if (event.piece === CAT) band.slide({ from: 620, to: 940, seconds: 0.22, delay });
      if (event.rainbow) run(band, [5, 6, 7, 8, 9, 10], delay, 0.04);
      return;
    case 'merged': {
      const stroke = { delay: delay + SLIDE / 1000 };
      band.pluck(2 + event.link * 2, stroke);
      if (event.doubled) band.pluck(5 + event.link * 2, { delay: stroke.delay + 0.07, volume: 0.6 });
      if (PIECES[event.into].points >= GONG_POINTS) band.gong({ ...stroke, volume: 0.6 });
      return;
    }
    case 'bombed':
      band.drum({ delay });
      return band.rush({ from: 1800, to: 120, seconds: 0.5, delay });
    case 'buried':
      band.slide({ from: 900, to: 420, seconds: 0.3, delay });
      return band.rush({ from: 900, to: 2400, seconds: 0.2, delay, volume: 0.5 });
    case 'plated':
      return band.block(8, { delay, volume: 0.6 });
    case 'bought':
      return run(band, [10, 13], delay, 0.07);
    case 'ended':
      return run(band, [0, 2, 3, 5], delay + 0.3, 0.13);
  }
}

function buzzFor(events: GameEvent[]): number | number[] {
  if (events[0].kind === 'bombed') return BUZZ.blast;
  const merges = events.filter(({ kind }) => kind === 'merged');
  return merges.length > 0 ? merges.flatMap(() => BUZZ.merge) : BUZZ.tap;
}

/** Sound and vibration, on the beats of the animation. */
export function sound(happening: Happening): void {
  if (happening.kind === 'moved') {
    playSound((band) => beatsOf(happening.events).forEach(([event, at]) => strike(band, event, at / 1000)));
    vibrate(buzzFor(happening.events));
  } else if (happening.kind === 'refused') {
    playSound((band) => [0, 0.09].forEach((delay) => band.block(-6, { delay, volume: 0.7 })));
    vibrate(BUZZ.refusal);
  } else {
    playSound((band) => run(band, happening.kind === 'undone' ? [4, 2] : [0, 3, 5], 0, 0.08));
  }
}

import type { Instruments } from '$lib/platform/audio/instruments';
import { playSound, vibrate } from '$lib/platform/sound.svelte';
import type { GameUpdate } from '../../controller/game-store.svelte';
import { laddersOf, rulesetOf, type GameEvent, type Piece, type Ruleset } from '../../rules';
import { beatsOf, GRAND, grandeurOf, pieceRaised, SLIDE } from '../board/beats';
import { strikeInLand } from '../lands/sounds';

/** In milliseconds, on and off in turn. */
const BUZZ = { tap: 8, merge: [16, 270], blast: 70, refusal: [18, 50, 18] };

/** What a piece says as it is placed, if anything. */
const VOICES: Partial<Record<Piece, (instruments: Instruments, delay: number) => void>> = {
  c: (instruments, delay) => instruments.slide({ from: 620, to: 940, seconds: 0.22, delay }),
};

function run(instruments: Instruments, notes: number[], delay: number, gap: number): void {
  notes.forEach((note, i) => instruments.pluck(note, { delay: delay + i * gap, volume: 0.6 }));
}

/** The grander the piece, the longer the flourish. A drum joins in, and then a gong. */
function flourish(instruments: Instruments, grandeur: number, delay: number): void {
  run(instruments, [5, 7, 8, 10, 12, 13, 15, 17].slice(0, grandeur * 2), delay + 0.1, 0.06);
  if (grandeur >= GRAND) instruments.drum({ delay, volume: 0.2 * grandeur });
  if (grandeur > GRAND) instruments.gong({ delay, volume: 0.2 * grandeur });
}

function strike(instruments: Instruments, rules: Ruleset, event: GameEvent, delay: number): void {
  const raised = pieceRaised(rules, event);
  if (raised) flourish(instruments, grandeurOf(rules, raised.piece), delay + SLIDE / 1000);
  switch (event.kind) {
    case 'placed':
      // Heavier pieces land lower.
      instruments.block(2 - Math.max(0, laddersOf(rules)[0].indexOf(event.piece)), { delay });
      VOICES[event.piece]?.(instruments, delay);
      if (event.rainbow) run(instruments, [5, 6, 7, 8, 9, 10], delay, 0.04);
      return;
    case 'merged': {
      const stroke = { delay: delay + SLIDE / 1000 };
      instruments.pluck(2 + event.link * 2, stroke);
      if (event.doubled) instruments.pluck(5 + event.link * 2, { delay: stroke.delay + 0.07, volume: 0.6 });
      return;
    }
    case 'bombed':
      instruments.drum({ delay });
      return instruments.rush({ from: 1800, to: 120, seconds: 0.5, delay });
    case 'buried':
      instruments.slide({ from: 900, to: 420, seconds: 0.3, delay });
      return instruments.rush({ from: 900, to: 2400, seconds: 0.2, delay, volume: 0.5 });
    case 'plated':
      return instruments.block(8, { delay, volume: 0.6 });
    case 'bought':
      return run(instruments, [10, 13], delay, 0.07);
    case 'ended':
      return run(instruments, [0, 2, 3, 5], delay + 0.3, 0.13);
    default:
      return strikeInLand(instruments, event, delay);
  }
}

function buzzFor(events: readonly GameEvent[]): number | number[] {
  if (events[0].kind === 'bombed') return BUZZ.blast;
  const merges = events.filter(({ kind }) => kind === 'merged');
  return merges.length > 0 ? merges.flatMap(() => BUZZ.merge) : BUZZ.tap;
}

/** A note for each lantern of the finale, and the drum as its seal lands. */
export const soundFinale = (): void =>
  playSound((instruments) => {
    run(instruments, [5, 6, 7, 8, 9, 10], 0.1, 0.07);
    instruments.drum({ delay: 0.85 });
  });

/** Sound and vibration, on the beats of the animation. */
export function sound(update: GameUpdate): void {
  if (update.kind === 'moved') {
    const rules = rulesetOf(update.before);
    playSound((instruments) =>
      beatsOf(update.events).forEach(([event, at]) => strike(instruments, rules, event, at / 1000)),
    );
    vibrate(buzzFor(update.events));
  } else if (update.kind === 'refused') {
    playSound((instruments) => [0, 0.09].forEach((delay) => instruments.block(-6, { delay, volume: 0.7 })));
    vibrate(BUZZ.refusal);
  } else {
    playSound((instruments) => run(instruments, update.kind === 'undone' ? [4, 2] : [0, 3, 5], 0, 0.08));
  }
}

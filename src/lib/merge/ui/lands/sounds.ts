import type { Instruments } from '$lib/platform/audio/instruments';
import type { GameEvent } from '../../rules';

/** The sound of a land's new thing. */
export function strikeInLand(instruments: Instruments, event: GameEvent, delay: number): void {
  const run = (notes: number[], gap: number): void =>
    notes.forEach((note, i) => instruments.pluck(note, { delay: delay + i * gap, volume: 0.6 }));
  const chatter = (from: number, calls: number): void => {
    for (let call = 0; call < calls; call++)
      instruments.slide({ from, to: from * 1.5, seconds: 0.07, delay: delay + call * 0.09, volume: 0.6 });
  };
  switch (event.kind) {
    case 'grew':
      return [3, 5, 7].forEach((note, i) =>
        instruments.block(note, { delay: delay + i * 0.06, volume: 0.7 }),
      );
    case 'leapt':
      return instruments.slide({ from: 330, to: 660, seconds: 0.16, delay, volume: 0.35 });
    case 'caught':
      return chatter(900, 3);
    case 'opened':
      return run([10, 12, 11, 13, 15], 0.05);
    case 'ferried':
      instruments.block(-3, { delay });
      return instruments.rush({ from: 500, to: 1600, seconds: 0.3, delay, volume: 0.5 });
    case 'filled':
      instruments.drum({ delay, volume: 0.5 });
      return run([5, 7, 8, 10], 0.08);
    case 'missed':
      return run([3, 1], 0.16);
  }
}

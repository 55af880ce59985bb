import type { Instruments } from '$lib/platform/audio/instruments';
import { playSound, vibrate } from '$lib/platform/sound.svelte';
import { BUILDINGS, type Building } from '../buildings';

/** By kind of resident. `pitch` is near 1, so that no two of a kind sound alike. */
const VOICES: Record<string, (instruments: Instruments, pitch: number) => void> = {
  cat: ({ slide }, pitch) => {
    slide({ from: 620 * pitch, to: 940 * pitch, seconds: 0.16 });
    slide({ from: 940 * pitch, to: 600 * pitch, seconds: 0.24, delay: 0.14 });
  },
  sleeper: ({ slide }, pitch) => slide({ from: 460 * pitch, to: 240 * pitch, seconds: 0.6 }),
  rabbit: ({ block }) => [3, 5, 3].forEach((note, nth) => block(note, { delay: nth * 0.09 })),
  leaf: ({ pluck }) => [5, 7, 9].forEach((note, nth) => pluck(note, { delay: nth * 0.07, volume: 0.6 })),
  flame: ({ rush }, pitch) => rush({ from: 500 * pitch, to: 2400, seconds: 0.3 }),
  drop: ({ slide }, pitch) => slide({ from: 500 * pitch, to: 1500 * pitch, seconds: 0.1 }),
};

export function soundResident(building: Building): void {
  const pitch = 1.2 - (0.4 * BUILDINGS.indexOf(building)) / BUILDINGS.length;
  playSound((instruments) => VOICES[building.resident[0]](instruments, pitch));
}

export const soundPlot = (): void => playSound(({ block }) => block(2));

export const soundMonument = (): void => playSound(({ gong }) => gong({ volume: 0.5 }));

/** Three blows, in time with `village-raise`, and then a flourish. */
export function soundRaising(): void {
  vibrate([20, 230, 20, 230, 60]);
  playSound(({ block, drum, gong, pluck }) => {
    [0, 1, 2].forEach((blow) => block(blow, { delay: blow * 0.25 }));
    drum({ delay: 0.5 });
    gong({ delay: 0.8, volume: 0.6 });
    [3, 5, 6, 8, 10].forEach((note, nth) => pluck(note, { delay: 0.9 + nth * 0.09, volume: 0.6 }));
  });
}

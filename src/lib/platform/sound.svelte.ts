import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { settings } from '../save/settings';
import type { Band } from './audio/band';
import type { Tune } from './audio/melody';
import { afterPaint } from './later';

interface Stage {
  band: Band;
  playMelody(tune: Tune): () => void;
}

let context: AudioContext | undefined;
let stage = $state.raw<Stage>();
let audible = $state(false);

function open(): void {
  if (context || !('AudioContext' in window)) return;
  const opened = (context = new AudioContext());
  opened.onstatechange = () => (audible = opened.state === 'running');
  import('./audio').then(
    (audio) => {
      const mixer = audio.createMixer(opened);
      stage = { band: audio.createBand(mixer), playMelody: (tune) => audio.playMelody(mixer, tune) };
      audible = opened.state === 'running';
    },
    // The games play on in silence.
    () => void opened.close(),
  );
}

/** Browsers start audio only after a gesture, and iOS suspends it on leaving, so each gesture tries. */
function wake(): void {
  const { music, effects } = settings();
  if (!music && !effects) return;
  // Opening the speaker takes several frames, which the first tap should not wait for.
  if (!context) afterPaint(open);
  else if (context.state !== 'running') context.resume().catch(() => {});
}

function rest(): void {
  if (context?.state === 'running') void context.suspend();
}

/** Gives a play screen its sound, for as long as the calling component lives. */
export function useSound(tune: () => Tune): void {
  $effect(() => {
    const stops = [
      on(window, 'pointerup', wake, { capture: true }),
      on(window, 'keydown', wake),
      on(document, 'visibilitychange', () => (document.hidden ? rest() : context && wake())),
    ];
    if (context) untrack(wake);
    return () => [...stops, rest].forEach((stop) => stop());
  });

  const wantsMusic = $derived(audible && settings().music);
  $effect(() => (wantsMusic ? stage?.playMelody(tune()) : undefined));
}

/** Plays an effect, if effects are on and sound has started. */
export function playSound(play: (band: Band) => void): void {
  if (stage && audible && settings().effects) play(stage.band);
}

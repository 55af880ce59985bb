import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { settings } from '../save/settings';
import type { Band } from './audio/band';
import type { Tune } from './audio/melody';

interface Stage {
  band: Band;
  playMelody(tune: Tune): () => void;
}

let context: AudioContext | undefined;
let stage = $state.raw<Stage>();
let audible = $state(false);

/** Browsers start audio only in a gesture, and iOS suspends it on leaving, so each gesture tries. */
function wake(): void {
  const { music, effects } = settings();
  if (!music && !effects) return;
  if (context) {
    if (context.state !== 'running') context.resume().catch(() => {});
  } else if ('AudioContext' in window) {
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
}

function rest(): void {
  if (context?.state === 'running') void context.suspend();
}

/** Gives a play screen its sound, for as long as the calling component lives. */
export function useSound(tune: () => Tune): void {
  $effect(() => {
    const stops = [
      on(window, 'pointerup', wake),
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

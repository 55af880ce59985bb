// Music, effects and vibration, each under its own switch.
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { settings } from '../save/settings';
import type { Instruments } from './audio/instruments';
import type { Tune } from './audio/melody';
import type { Synth } from './audio/synth';
import { loadWhen, whenIdle } from './defer.svelte';

let context = $state.raw<AudioContext>();
let synth = $state.raw<Synth>();
let audible = $state(false);
/** A browser lets sound start only after a gesture. Safari before 16.4 does not say whether there was one. */
let touched = false;

const wantsSound = (): boolean => settings().music || settings().effects;

function open(): void {
  if (context || !('AudioContext' in window)) return;
  const opened = (context = new AudioContext());
  opened.onstatechange = () => (audible = opened.state === 'running');
  audible = opened.state === 'running';
}

function wake(): void {
  if (document.hidden || !wantsSound() || !(touched || navigator.userActivation?.hasBeenActive)) return;
  // Opening the speaker takes several frames, which the first tap should not wait for.
  if (!context) whenIdle(open);
  else if (context.state !== 'running') context.resume().catch(() => {});
}

/** iOS suspends audio on leaving, so each gesture tries. */
function onGesture(): void {
  touched = true;
  wake();
}

function suspend(): void {
  if (context?.state === 'running') void context.suspend();
}

/** Gives a play screen its sound, for as long as the calling component lives. */
export function useSound(tune: () => Tune): void {
  const code = loadWhen(
    () => context && !synth,
    () => import('./audio/synth'),
  );
  $effect(() => {
    if (context && !synth) synth = code.value?.createSynth(context);
  });

  $effect(() => {
    const stops = [
      on(window, 'pointerup', onGesture, { capture: true }),
      on(window, 'keydown', onGesture, { capture: true }),
      on(document, 'visibilitychange', () => (document.hidden ? suspend() : wake())),
    ];
    return () => [...stops, suspend].forEach((stop) => stop());
  });

  // A switch is thrown after its tap has passed, here or on the screen before.
  const switchedOn = $derived(wantsSound());
  let wasOff = false;
  $effect(() => {
    if (!switchedOn) return void (wasOff = true);
    untrack(() => {
      // Safari starts a speaker only if it is opened within the tap.
      if (wasOff && touched) open();
      wake();
    });
  });

  const wantsMusic = $derived(audible && settings().music);
  $effect(() => (wantsMusic ? synth?.playMelody(tune()) : undefined));
}

/** Plays an effect, if effects are on and sound has started. */
export function playSound(play: (instruments: Instruments) => void): void {
  if (synth && audible && settings().effects) play(synth.instruments);
}

export function vibrate(pattern: number | number[]): void {
  // iOS has no `vibrate`, and Chrome logs an error for one before the first tap.
  if (settings().vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

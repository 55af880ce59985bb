// For sounds that come thick and fast: a recorded clip takes one node to play, where an instrument builds several.
import { createInstruments, type Instruments } from './instruments';

export type Sound = (instruments: Instruments) => void;

/** A clip is cut off after this long. */
const CLIP_SECONDS = 1.5;
const SAMPLE_RATE = 32_000;
/** A sound costs time for as long as it waits its turn on a tape, so several short tapes beat one long one. */
const CLIPS_PER_TAPE = 6;

const clips = new Map<Sound, { buffer?: AudioBuffer; from: number }>();

/** Records those of `sounds` that have no clip yet. */
export function recordClips(sounds: Sound[]): void {
  const wanted = sounds.filter((sound) => !clips.has(sound)).slice(0, CLIPS_PER_TAPE);
  if (wanted.length === 0 || !('OfflineAudioContext' in window)) return;
  const context = new OfflineAudioContext(1, wanted.length * CLIP_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  let from = 0;
  const instruments = createInstruments(context.destination, () => from);
  for (const sound of wanted) {
    clips.set(sound, { from });
    sound(instruments);
    from += CLIP_SECONDS;
  }
  context.startRendering().then(
    (buffer) => {
      for (const sound of wanted) clips.get(sound)!.buffer = buffer;
      recordClips(sounds);
    },
    () => wanted.forEach((sound) => clips.delete(sound)),
  );
}

/** Plays a sound from its clip, or live if it has none. */
export function playClip(instruments: Instruments, sound: Sound): void {
  const clip = clips.get(sound);
  if (clip?.buffer) instruments.clip(clip.buffer, clip.from, CLIP_SECONDS);
  else sound(instruments);
}

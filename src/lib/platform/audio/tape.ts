// For sounds that come thick and fast: a recording takes one node to play, where the band builds several.
import { createBand, type Band } from './band';

export type Sound = (band: Band) => void;

/** A recording is cut off after this long. */
const CLIP_SECONDS = 1.5;
const SAMPLE_RATE = 32_000;

const clips = new Map<Sound, { tape?: AudioBuffer; from: number }>();

/** Records those of `sounds` that are not yet on tape. */
export function record(sounds: Sound[]): void {
  const wanted = sounds.filter((sound) => !clips.has(sound));
  if (wanted.length === 0 || !('OfflineAudioContext' in window)) return;
  const studio = new OfflineAudioContext(1, wanted.length * CLIP_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  let from = 0;
  const band = createBand(studio.destination, () => from);
  for (const sound of wanted) {
    clips.set(sound, { from });
    sound(band);
    from += CLIP_SECONDS;
  }
  studio.startRendering().then(
    (tape) => wanted.forEach((sound) => (clips.get(sound)!.tape = tape)),
    () => wanted.forEach((sound) => clips.delete(sound)),
  );
}

/** Plays a sound from tape, or live if it is not there. */
export function playBack(band: Band, sound: Sound): void {
  const clip = clips.get(sound);
  if (clip?.tape) band.clip(clip.tape, clip.from, CLIP_SECONDS);
  else sound(band);
}

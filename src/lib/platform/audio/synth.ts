// The whole synthesizer, fetched after the first gesture.
import { createInstruments, type Instruments } from './instruments';
import { playMelody, type Tune } from './melody';

export interface Synth {
  instruments: Instruments;
  /** Plays until the returned function is called. */
  playMelody(tune: Tune): () => void;
}

const CEILING = 0.92;
/** The shaper's curve covers this many times full scale. */
const HEADROOM = 4;

/** The way to the speaker. A compressor evens out a crowd, and a soft ceiling catches what gets past it. */
export function createMixer(context: BaseAudioContext): AudioNode {
  const input = new DynamicsCompressorNode(context, { threshold: -14, ratio: 10, attack: 0.002 });
  const curve = Float32Array.from({ length: 513 }, (_, i) => CEILING * Math.tanh((i / 256 - 1) * HEADROOM));
  input
    .connect(new GainNode(context, { gain: 0.8 / HEADROOM }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(context.destination);
  return input;
}

export function createSynth(context: AudioContext): Synth {
  const mixer = createMixer(context);
  return { instruments: createInstruments(mixer), playMelody: (tune) => playMelody(mixer, tune) };
}

interface Stroke {
  /** Seconds from now. */
  delay?: number;
  /** From 0 to 1. */
  volume?: number;
}

/** A glide from one frequency to another, in hertz, over some seconds. */
interface Glide extends Stroke {
  from: number;
  to: number;
  seconds: number;
}

/** A note is a step of the pentatonic scale: 0 to 4 are 宫商角徵羽, 5 is 宫 an octave up. */
export interface Instruments {
  pluck(note: number, stroke?: Stroke): void;
  block(note: number, stroke?: Stroke): void;
  drum(stroke?: Stroke): void;
  gong(stroke?: Stroke): void;
  /** Filtered noise: a puff, a splash, a blast. */
  rush(glide: Glide): void;
  /** A sliding tone: a mew, a droplet. */
  slide(glide: Glide): void;
  /** Part of a recording, `from` some seconds into it. */
  clip(buffer: AudioBuffer, from: number, seconds: number): void;
}

const GONG_NOTE_HZ = 293.66;
const PENTATONIC_SEMITONES = [0, 2, 4, 7, 9];
const STRING_PARTIALS = [0, 1, 0.55, 0.32, 0.2, 0.1, 0.06];
/** Out of tune with each other, as struck bronze is. */
const GONG_PARTIALS_HZ = [98, 149, 233, 317, 443];
const SILENT = 0.0005;

function hertzOf(note: number): number {
  const octave = Math.floor(note / 5);
  return GONG_NOTE_HZ * 2 ** (octave + PENTATONIC_SEMITONES[note - octave * 5] / 12);
}

/** `now` is the audio clock; rendering offline supplies its own. */
export function createInstruments(
  output: AudioNode,
  now = (): number => output.context.currentTime,
): Instruments {
  const context = output.context;
  const string = context.createPeriodicWave(new Float32Array(STRING_PARTIALS.length), STRING_PARTIALS);
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.copyToChannel(
    new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
    0,
  );

  function sweep(frequency: AudioParam, { from, to, seconds, delay = 0 }: Glide): void {
    frequency.setValueAtTime(from, now() + delay).exponentialRampToValueAtTime(to, now() + delay + seconds);
  }

  /** Strikes `source` and lets it die away, through `filter` if there is one. */
  function strike(source: AudioScheduledSourceNode, glide: Glide, level: number, filter?: AudioNode): void {
    const start = now() + (glide.delay ?? 0);
    const envelope = context.createGain();
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(Math.max(SILENT, level * (glide.volume ?? 1)), start + 0.004)
      .exponentialRampToValueAtTime(SILENT, start + glide.seconds);
    (filter ? source.connect(filter) : source).connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + glide.seconds);
  }

  function tone(type: OscillatorType, glide: Glide, level: number): void {
    const oscillator = new OscillatorNode(context, { type });
    sweep(oscillator.frequency, glide);
    strike(oscillator, glide, level);
  }

  function rush(glide: Glide): void {
    const filter = new BiquadFilterNode(context, { type: 'bandpass' });
    sweep(filter.frequency, glide);
    strike(new AudioBufferSourceNode(context, { buffer: noise, loop: true }), glide, 0.7, filter);
  }

  return {
    pluck(note, stroke) {
      const frequency = hertzOf(note);
      const ring = { ...stroke, from: frequency * 8, to: frequency, seconds: 1.4 };
      // A string loses its high partials first.
      const filter = context.createBiquadFilter();
      sweep(filter.frequency, { ...ring, seconds: 0.5 });
      strike(new OscillatorNode(context, { frequency, periodicWave: string }), ring, 0.4, filter);
    },
    block(note, stroke) {
      const from = hertzOf(note) * 2.5;
      tone('triangle', { ...stroke, from, to: from * 0.8, seconds: 0.11 }, 0.5);
    },
    drum(stroke) {
      tone('sine', { ...stroke, from: 170, to: 48, seconds: 0.45 }, 0.9);
      // A phone's speaker cannot play the body of a drum, only its skin.
      rush({ ...stroke, from: 700, to: 200, seconds: 0.14 });
    },
    gong(stroke) {
      for (const from of GONG_PARTIALS_HZ)
        tone('sine', { ...stroke, from, to: from * 0.96, seconds: 3 }, 0.17);
      rush({ ...stroke, from: 2400, to: 900, seconds: 0.25 });
    },
    rush,
    slide: (glide) => tone('triangle', glide, 0.3),
    clip(buffer, from, seconds) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(output);
      source.start(now(), from, seconds);
    },
  };
}

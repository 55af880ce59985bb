import { createInstruments } from './instruments';

/** Seconds to a beat, and the note that phrases come home to: 宫 is bright, 羽 is grave. */
interface Air {
  beat: number;
  home: number;
  drums: boolean;
  rhythms?: number[][];
}

export type Tune = 'village' | 'arena' | Air;

const TUNES: Record<Tune & string, Air> = {
  village: { beat: 0.46, home: 0, drums: false },
  arena: { beat: 0.34, home: -1, drums: true },
};
/** The beats of a phrase on which notes fall. */
const RHYTHMS = [
  [0, 2, 3, 4, 6, 8, 9, 10, 12],
  [0, 1, 2, 4, 7, 8, 10, 12],
  [0, 3, 4, 6, 8, 11, 12],
];
const BEATS_IN_PHRASE = 16;
const STEPS = [-2, -1, -1, 1, 1, 2];
const VOLUME = 0.16;

const anyOf = <T>(items: T[]): T => items[Math.floor(Math.random() * items.length)];

/** Improvises until the returned function is called. A phrase is queued whole, so it wakes the page once. */
export function playMelody(mixer: AudioNode, tune: Tune): () => void {
  const { beat, home, drums, rhythms = RHYTHMS } = typeof tune === 'string' ? TUNES[tune] : tune;
  const fader = new GainNode(mixer.context, { gain: VOLUME });
  fader.connect(mixer);
  const instruments = createInstruments(fader);
  let note = home + 3;

  function playPhrase(): void {
    const rhythm = anyOf(rhythms);
    for (const at of rhythm) {
      const wandered = Math.max(home, Math.min(home + 8, note + anyOf(STEPS)));
      note = at === rhythm.at(-1) ? home + anyOf([0, 3, 5]) : wandered;
      instruments.pluck(note, { delay: at * beat, volume: at % 4 === 0 ? 1 : 0.7 });
    }
    instruments.pluck(home - 5);
    instruments.pluck(home - 2, { delay: 8 * beat, volume: 0.8 });
    if (drums) for (const at of [0, 6, 8, 14]) instruments.drum({ delay: at * beat, volume: 0.5 });
  }

  playPhrase();
  const timer = setInterval(playPhrase, BEATS_IN_PHRASE * beat * 1000);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, mixer.context.currentTime, 0.1);
  };
}

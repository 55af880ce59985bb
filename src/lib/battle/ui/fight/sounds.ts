import { playClip, recordClips, type Sound } from '../../../platform/audio/clips';
import type { Instruments } from '../../../platform/audio/instruments';
import { ELEMENT_ORDER, type Action, type Element } from '../../rules/engine';
import type { FightSound } from '../../stage';

/** 宫商角徵羽. */
export const NOTES: Record<Element, number> = { earth: 0, metal: 1, wood: 2, fire: 3, water: 4 };
const OCTAVE = 5;

/** With more units than this, falls come too thick to be felt one by one. */
const MOST_FELT = 40;

/** An element at its loudest: a unit's death, and an ability that has no tune below. */
const CRIES: Record<Element, Sound> = {
  wood: (instruments) =>
    [0, 1, 2].forEach((knock) => instruments.block(-3 - knock, { delay: knock * 0.07, volume: 0.7 })),
  fire: (instruments) => instruments.rush({ from: 2600, to: 300, seconds: 0.6 }),
  earth: (instruments) => instruments.drum({ volume: 0.8 }),
  metal: (instruments) => [11, 13].forEach((note) => instruments.pluck(note, { volume: 0.5 })),
  water(instruments) {
    instruments.rush({ from: 500, to: 3200, seconds: 0.3, volume: 0.7 });
    instruments.slide({ from: 400, to: 1300, seconds: 0.16, delay: 0.06 });
  },
};

/** By the first thing that an ability does: steps up from its element's note. */
const ABILITY_TUNES: Partial<Record<Action['type'], number[]>> = {
  heal: [5, 7, 10],
  shield: [0, 3],
  strengthen: [0, 5],
};

const run = (instruments: Instruments, notes: number[], gap = 0.07): void =>
  notes.forEach((note, nth) => instruments.pluck(note, { delay: nth * gap, volume: 0.35 }));

const SIZZLE: Sound = (instruments) => instruments.rush({ from: 4200, to: 2200, seconds: 0.3, volume: 0.25 });

/** By an ability's id: how it warns. */
const WARNINGS: Record<string, Sound> = {
  remedy: (instruments) => [0, 0.12].forEach((delay) => instruments.block(7, { delay, volume: 0.2 })),
  blast: (instruments) => instruments.rush({ from: 5000, to: 7000, seconds: 0.7, volume: 0.25 }),
  roar: (instruments) => instruments.slide({ from: 70, to: 130, seconds: 0.9, volume: 0.7 }),
  leap: (instruments) => instruments.slide({ from: 1400, to: 3200, seconds: 0.5, volume: 0.2 }),
  surge: (instruments) => instruments.rush({ from: 200, to: 900, seconds: 1, volume: 0.4 }),
};

/** By an ability's id: how it fires. A charm is named for its upper trigram. */
const FIRINGS: Record<string, Sound> = {
  blast(instruments) {
    instruments.drum({ volume: 0.6 });
    for (const delay of [0, 0.07, 0.12, 0.21])
      instruments.rush({ from: 3600, to: 900, seconds: 0.07, delay, volume: 0.6 });
  },
  roar(instruments) {
    instruments.slide({ from: 190, to: 70, seconds: 0.55 });
    instruments.rush({ from: 600, to: 180, seconds: 0.55, volume: 0.7 });
  },
  leap(instruments) {
    instruments.rush({ from: 6000, to: 1500, seconds: 0.14, volume: 0.6 });
    run(instruments, [13, 11], 0.04);
  },
  surge: (instruments) => instruments.rush({ from: 3000, to: 350, seconds: 0.7, volume: 0.8 }),
  'charm-heaven': (instruments) => run(instruments, [0, 5, 10]),
  'charm-earth': (instruments) => run(instruments, [-5, -2, 0], 0.1),
  'charm-thunder'(instruments) {
    instruments.rush({ from: 7000, to: 200, seconds: 0.35, volume: 0.7 });
    instruments.drum({ delay: 0.05, volume: 0.5 });
  },
  'charm-wind': (instruments) => instruments.rush({ from: 700, to: 2800, seconds: 0.4, volume: 0.4 }),
  'charm-water': (instruments) => run(instruments, [14, 12, 14], 0.04),
  'charm-fire': CRIES.fire,
  'charm-mountain': (instruments) =>
    [-5, -2].forEach((note, nth) => instruments.block(note, { delay: nth * 0.09, volume: 0.6 })),
  'charm-lake'(instruments) {
    instruments.slide({ from: 500, to: 1200, seconds: 0.12, volume: 0.5 });
    run(instruments, [7, 9], 0.1);
  },
};

/** Each element's blow on either side, and the blow that overcomes. */
const BLOWS = ELEMENT_ORDER.map((element): Sound[] => [
  (instruments) => instruments.pluck(NOTES[element], { volume: 0.4 }),
  (instruments) => instruments.pluck(NOTES[element] - OCTAVE, { volume: 0.4 }),
  (instruments) => {
    instruments.pluck(NOTES[element] + OCTAVE, { volume: 0.5 });
    instruments.block(NOTES[element], { volume: 0.35 });
  },
]);
const OVERCOMING = 2;

export const recordFightSounds = (): void =>
  recordClips([
    ...new Set([...BLOWS.flat(), SIZZLE, ...[CRIES, WARNINGS, FIRINGS].flatMap<Sound>(Object.values)]),
  ]);

export function playFightSound(instruments: Instruments, sound: FightSound): void {
  switch (sound.kind) {
    case 'start':
      return instruments.drum();
    case 'rage':
      return [0, 0.16, 0.32].forEach((delay) => instruments.drum({ delay }));
    case 'hit':
    case 'overcome': {
      const blows = BLOWS[ELEMENT_ORDER.indexOf(sound.element)];
      return playClip(instruments, blows[sound.kind === 'hit' ? sound.side : OVERCOMING]);
    }
    case 'death':
      return playClip(instruments, CRIES[sound.element]);
    case 'burn':
      return playClip(instruments, SIZZLE);
    case 'arrival':
      instruments.drum();
      return instruments.gong({ volume: 0.5, delay: 0.05 });
    case 'warning':
      if (sound.id in WARNINGS) return playClip(instruments, WARNINGS[sound.id]);
      return instruments.slide({ from: 180, to: 720, seconds: 1, volume: sound.grand ? 1 : 0.3 });
    case 'ability': {
      const tune = sound.action && ABILITY_TUNES[sound.action];
      if (sound.grand) instruments.gong({ volume: 0.6 });
      if (sound.id in FIRINGS) return playClip(instruments, FIRINGS[sound.id]);
      if (!tune) return playClip(instruments, CRIES[sound.element]);
      run(
        instruments,
        tune.map((step) => NOTES[sound.element] + step),
      );
    }
  }
}

/** Milliseconds of vibration: long for a guardian's landing or power, and short for a fall. */
export function vibrationOf(sound: FightSound, unitCount: number): number {
  if (sound.kind === 'arrival' || (sound.kind === 'ability' && sound.grand)) return 70;
  return sound.kind === 'death' && unitCount <= MOST_FELT ? 15 : 0;
}

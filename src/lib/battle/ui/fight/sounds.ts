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

export const recordFightSounds = (): void => recordClips([...BLOWS.flat(), ...Object.values(CRIES)]);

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
    case 'arrival':
      instruments.drum();
      return instruments.gong({ volume: 0.5, delay: 0.05 });
    case 'warning':
      return instruments.slide({ from: 180, to: 720, seconds: 1, volume: sound.grand ? 1 : 0.3 });
    case 'ability': {
      const tune = sound.action && ABILITY_TUNES[sound.action];
      if (sound.grand) instruments.gong({ volume: 0.6 });
      if (!tune) return playClip(instruments, CRIES[sound.element]);
      tune.forEach((step, nth) =>
        instruments.pluck(NOTES[sound.element] + step, { delay: nth * 0.07, volume: 0.35 }),
      );
    }
  }
}

/** Milliseconds of vibration: long for a guardian's landing or power, and short for a fall. */
export function vibrationOf(sound: FightSound, unitCount: number): number {
  if (sound.kind === 'arrival' || (sound.kind === 'ability' && sound.grand)) return 70;
  return sound.kind === 'death' && unitCount <= MOST_FELT ? 15 : 0;
}

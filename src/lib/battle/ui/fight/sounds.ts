import type { Band } from '../../../platform/audio/band';
import { playBack, record, type Sound } from '../../../platform/audio/tape';
import { ELEMENT_ORDER, EVENT, EVENT_SIZE, type Element, type Placement } from '../../rules';
import type { Frame } from '../../worker/messages';

/** 宫商角徵羽. */
export const NOTES: Record<Element, number> = { earth: 0, metal: 1, wood: 2, fire: 3, water: 4 };
const OCTAVE = 5;

/** The fewest frames between two sounds of a kind, so that a crowd plays a tune and not a roar. */
const SPACING = { hit: 5, overcome: 6, death: 5 };

/** An element at its loudest: a unit's death, and a guardian's power. */
const CRIES: Record<Element, Sound> = {
  wood: (band) => [0, 1, 2].forEach((knock) => band.block(-3 - knock, { delay: knock * 0.07, volume: 0.7 })),
  fire: (band) => band.rush({ from: 2600, to: 300, seconds: 0.6 }),
  earth: (band) => band.drum({ volume: 0.8 }),
  metal: (band) => [11, 13].forEach((note) => band.pluck(note, { volume: 0.5 })),
  water(band) {
    band.rush({ from: 500, to: 3200, seconds: 0.3, volume: 0.7 });
    band.slide({ from: 400, to: 1300, seconds: 0.16, delay: 0.06 });
  },
};

/** Each element's blow on either side, and the blow that overcomes. */
const BLOWS = ELEMENT_ORDER.map((element): Sound[] => [
  (band) => band.pluck(NOTES[element], { volume: 0.4 }),
  (band) => band.pluck(NOTES[element] - OCTAVE, { volume: 0.4 }),
  (band) => {
    band.pluck(NOTES[element] + OCTAVE, { volume: 0.5 });
    band.block(NOTES[element], { volume: 0.35 });
  },
]);
const OVERCOMING = 2;

export const recordFightSounds = (): void => record([...BLOWS.flat(), ...Object.values(CRIES)]);

/** Returns what plays each frame of a fight between these units. */
export function createFightSounds(units: readonly Placement[]): (band: Band, frame: Frame) => void {
  const free = { hit: 0, overcome: 0, death: 0 };
  let beat = 0;

  function claim(voice: keyof typeof SPACING): boolean {
    if (beat < free[voice]) return false;
    free[voice] = beat + SPACING[voice];
    return true;
  }

  return (band, { events, tick }) => {
    beat++;
    if (tick === 0) band.drum();
    for (let at = 0; at < events.length; at += EVENT_SIZE) {
      const kind = events[at];
      if (kind === EVENT.rage) {
        [0, 0.16, 0.32].forEach((delay) => band.drum({ delay }));
        continue;
      }
      const { element, side } = units[events[at + 1]];
      const blows = BLOWS[ELEMENT_ORDER.indexOf(element)];
      if (kind === EVENT.hit && claim('hit')) playBack(band, blows[side]);
      if (kind === EVENT.overcome && claim('overcome')) playBack(band, blows[OVERCOMING]);
      if (kind === EVENT.warning) band.slide({ from: 180, to: 720, seconds: 1 });
      if (kind === EVENT.power) band.gong({ volume: 0.6 });
      if (kind === EVENT.power || (kind === EVENT.death && claim('death'))) playBack(band, CRIES[element]);
    }
  };
}

/** Milliseconds of vibration: long for a guardian's power, and short for a fall unless they come by the hundred. */
export function tremorOf({ events, state }: Frame): number {
  let tremor = 0;
  for (let at = 0; at < events.length; at += EVENT_SIZE) {
    if (events[at] === EVENT.power) return 70;
    if (events[at] === EVENT.death && state.length <= 40) tremor = 15;
  }
  return tremor;
}

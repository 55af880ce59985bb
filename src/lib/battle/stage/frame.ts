import { EVENT_SIZE, NOBODY, kindOf, type FightSetup, type Outcome, type Placement } from '../rules/engine';

/** A running fight makes one frame a beat, and plays as many ticks in a beat as its speed. */
export const BEAT_MS = 1000 / 30;

export interface Summary {
  outcome: Outcome;
  /** Each side's health at even steps, from the start to the end. */
  health: [number[], number[]];
  /** `end` is where a unit finished, and with what health. */
  units: (Placement & { dealt: number; taken: number; end: { x: number; y: number; health: number } })[];
}

/** The arrays of a `Fight` that a frame copies. */
// prettier-ignore
export const FIELDS = [
  'x', 'y', 'health', 'state', 'target', 'feeder', 'nextHit',
  'shield', 'slowed', 'weakened', 'hastened', 'favoured', 'frozen', 'parted', 'drawn', 'lure',
  'nextPower', 'aimX', 'aimY',
] as const;

/** A fight at one moment. */
export interface Frame extends Record<(typeof FIELDS)[number], Float32Array> {
  tick: number;
  /** Ticks since the frame before, and every event in them. */
  span: number;
  events: Float32Array;
  /** It answers a start or a seek, so it does not follow from the frame before. */
  jumped: boolean;
  /** The fight waits while this unit makes its entrance. */
  entrance?: { unit: number; beat: number };
  summary?: Summary;
}

/** All its arrays share one buffer. */
export function blankFrame(count: number, events: readonly number[] = []): Frame {
  const numbers = new Float32Array(count * FIELDS.length + events.length);
  const frame = { tick: 0, span: 0, jumped: true, events: numbers.subarray(count * FIELDS.length) } as Frame;
  FIELDS.forEach((field, nth) => (frame[field] = numbers.subarray(nth * count, (nth + 1) * count)));
  frame.events.set(events);
  return frame;
}

/** Everyone whole, and standing where they were placed. */
export function standingFrame({ ruleset, placements }: FightSetup, events?: readonly number[]): Frame {
  const frame = blankFrame(placements.length, events);
  placements.forEach((unit, i) => {
    frame.x[i] = unit.x;
    frame.y[i] = unit.y;
    frame.health[i] = kindOf(ruleset, unit).figures.health;
    frame.target[i] = frame.feeder[i] = NOBODY;
  });
  return frame;
}

export const isLast = (frame: Frame): boolean => frame.tick === frame.summary?.outcome.ticks;

export function forEachEvent(
  { events }: Frame,
  visit: (kind: number, unit: number, other: number, amount: number) => void,
): void {
  for (let at = 0; at < events.length; at += EVENT_SIZE)
    visit(events[at], events[at + 1], events[at + 2], events[at + 3]);
}

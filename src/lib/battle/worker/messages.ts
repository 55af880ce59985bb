import type { CoachRequest, OpponentRequest } from '../bot';
import type { Arena, Outcome, Placement } from '../rules';

export const SPEEDS = [1, 2, 4] as const;
export type Speed = (typeof SPEEDS)[number];

/** A running fight posts one frame a beat, and plays as many ticks in a beat as its speed. */
export const BEAT_MS = 1000 / 30;

/** After the last frame: long enough for every death and its shards. */
export const ENDING_MS = 1000;

export type Command =
  /** Shows the fight at `tick`, paused. With `foresee`, that first frame brings the summary. */
  | { kind: 'start'; placements: readonly Placement[]; arena: Arena; tick: number; foresee: boolean }
  /** A speed of 0 pauses. */
  | { kind: 'run'; speed: Speed | 0 }
  /** A tick past the end skips to the result. */
  | { kind: 'seek'; tick: number };

/** What `runJob` may ask of the same worker. */
export type JobRequest = ({ kind: 'coach' } & CoachRequest) | ({ kind: 'opponent' } & OpponentRequest);

export interface Summary {
  outcome: Outcome;
  /** Each side's health at even steps, from the start to the end. */
  health: [number[], number[]];
  units: (Placement & { dealt: number; taken: number })[];
}

/** The arrays of a `Fight` that a frame copies. */
// prettier-ignore
export const FIELDS = [
  'x', 'y', 'health', 'state', 'target', 'feeder', 'nextHit',
  'slowed', 'weakened', 'favoured', 'frozen', 'nextPower', 'aimX', 'aimY',
] as const;

export interface Frame extends Record<(typeof FIELDS)[number], Float32Array> {
  tick: number;
  /** Every event since the frame before. */
  events: Float32Array;
  /** It answers a start or a seek, so it does not follow from the frame before. */
  jumped: boolean;
  summary?: Summary;
}

/** All its arrays share one buffer, which is copied to the page in one go. */
export function blankFrame(count: number, events: readonly number[] = []): Frame {
  const numbers = new Float32Array(count * FIELDS.length + events.length);
  const frame = { tick: 0, jumped: true, events: numbers.subarray(count * FIELDS.length) } as Frame;
  FIELDS.forEach((field, nth) => (frame[field] = numbers.subarray(nth * count, (nth + 1) * count)));
  frame.events.set(events);
  return frame;
}

export const isLast = (frame: Frame): boolean => frame.tick === frame.summary?.outcome.ticks;

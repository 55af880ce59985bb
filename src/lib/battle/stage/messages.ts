// What the page and the stage's worker tell each other.
import type { Action, Element, FightSetup } from '../rules/engine';
import type { Canvas } from './canvas';
import type { Remark } from './commentary';
import type { Display } from './display';
import type { Frame, Summary } from './frame';
import type { Standing } from './standings';

export const SPEEDS = [1, 2, 4] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Start {
  setup: FightSetup;
  /** The fight is shown at this tick, paused. */
  tick: number;
  /** The first status brings the summary: a replay needs to know how long the fight is. */
  foresee?: boolean;
  /** Each guardian makes its entrance before the first tick. */
  entrances?: boolean;
  /** The indices of units that wear a gold ring, to be watched. */
  ringed?: number[];
}

export type ClockCommand =
  /** If the page has to draw, it is sent the frames. */
  | ({ kind: 'start'; pageDraws?: boolean } & Start)
  /** A speed of 0 pauses. */
  | { kind: 'run'; speed: Speed | 0 }
  /** A tick past the end skips to the result. */
  | { kind: 'seek'; tick: number }
  | { kind: 'skipEntrances' };

/** How to draw, any part at a time. A canvas comes only with the first message about it. */
export interface DrawSettings {
  canvas?: Canvas;
  display?: Display;
  /** A side's health bar, and the colour of its empty part. */
  bar?: { side: number; canvas?: Canvas; well: string };
  numbers?: boolean;
  /** Things fade instead of flying, and the camera stays still. */
  reducedMotion?: boolean;
}

export type Command = ClockCommand | ({ kind: 'draw' } & DrawSettings);

/** What the page shows in words. It comes about once a second: each change costs a slow phone a whole frame. */
export interface Status {
  tick: number;
  /** It answers a start or a seek. */
  jumped: boolean;
  ended: boolean;
  raging: boolean;
  standings: Standing[];
  /** By side, how often each of the side's own abilities has been seen to fire. */
  firings: number[][];
  /** Something new to say. */
  remark?: Remark;
  /** The index of the unit that is making its entrance. */
  entering?: number;
  summary?: Summary;
}

export type FightSound =
  | { kind: 'start' | 'rage' }
  | { kind: 'hit' | 'overcome' | 'death' | 'burn' | 'arrival'; element: Element; side: number }
  /** `action` is the first thing that the ability does, and a guardian's power is `grand`. */
  | { kind: 'warning' | 'ability'; id: string; element: Element; action?: Action['type']; grand: boolean };

export interface News {
  status?: Status;
  sounds?: FightSound[];
  /** The worker's first picture is on its canvas. */
  drawn?: boolean;
  frame?: Frame;
}

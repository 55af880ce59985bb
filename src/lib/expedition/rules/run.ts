// What a run is made of, and how one starts.
import type { Element } from '../../battle/rules/engine';
import { chanceFor } from '../../core/chance';
import { unitOf, type Piece, type Unit } from './piece';
import type { Charm, DayRules, Rules, School, Trial, Trigram } from './ruleset';

/** With its moves, all that a run follows from. Trials count from 1. */
export interface Start {
  ruleset: string;
  seed: number;
  school: string;
  trial: number;
}

/** By cell, in reading order from the front row. */
export type Camp = readonly (Unit | null)[];

/** All that a step can change, and so all that undo puts back. */
export interface Table {
  camp: Camp;
  hand: Piece;
  /** The pieces after the hand. There are more than two only after one is bought. */
  next: readonly Piece[];
  plate: Piece | null;
  /** What is still in the bag before it is refilled, and how many draws there have been. */
  undrawn: readonly Element[];
  draws: number;
  steps: number;
  freeMoves: number;
  bagua: number;
}

export interface Run extends Start, Table {
  moves: readonly Move[];
  day: number;
  /** In `fight` the result is already in `fights`, and `settle` makes it felt. An ended run is in `end`. */
  phase: 'build' | 'fight' | 'market' | 'end';
  over: null | 'won' | 'lost';
  lanterns: number;
  /** Every spirit of the bag, drawn or not. */
  bag: readonly Element[];
  /** By socket. Slot n is sockets 2n (below) and 2n + 1 (above), and the rest are the pouch. */
  trigrams: readonly (Trigram | null)[];
  /** The chosen one of `foesOf`. */
  foe: number;
  /** The guardians named so far, in the order of their days. */
  guardians: readonly Element[];
  fights: readonly FightRecord[];
  /** The stalls bought from since they were last stocked, and how often new ones were asked for today. */
  sold: readonly number[];
  restocks: number;
  /** How many of each have been bought in the run. */
  bought: { thin: number; lantern: number };
  /** Bought for tomorrow. */
  extraSteps: number;
  undo: Table | null;
  /** Counts towards `changesPerDay`. */
  changes: number;
}

export interface FightRecord {
  day: number;
  formation: string;
  won: boolean;
  ticks: number;
  /** The share of its health that each side kept, in whole percent. */
  kept: readonly [number, number];
  pay: number;
  charms: readonly (Charm & { firings: number })[];
}

export type Move =
  | { type: 'place'; cell: number }
  | { type: 'move'; from: number; to: number }
  | { type: 'sendHome'; cell: number }
  /** Swaps the hand with the plate. */
  | { type: 'plate' }
  | { type: 'undo' }
  | { type: 'choose'; foe: number }
  /** Swaps what two sockets hold, in the build or the market. */
  | { type: 'arrange'; from: number; to: number }
  | { type: 'fight' }
  /** Ends the watching: the lantern, the pay, and on to the market or the run's end. */
  | { type: 'settle' }
  /** A trigram needs the `socket` that it goes to, and a thinning the `element` that leaves the bag. */
  | { type: 'buy'; stall: number; socket?: number; element?: Element }
  | { type: 'restock' }
  | { type: 'leave' };

// prettier-ignore
export type Refusal =
  | 'unknownMove' | 'runOver' | 'wrongPhase' | 'tooManyChanges'
  | 'noSuchCell' | 'cellTaken' | 'cellEmpty' | 'noSteps' | 'lastUnit' | 'nothingToUndo' | 'samePiece'
  | 'noSuchFoe' | 'alreadyChosen' | 'emptyCamp' | 'noSuchSocket' | 'socketEmpty' | 'sameTrigram'
  | 'noSuchStall' | 'soldOut' | 'tooDear' | 'bagFull' | 'bagTooThin' | 'notInBag' | 'lanternsLit';

export interface Merge {
  /** Where the new unit stands, and the other cells of the group. */
  cell: number;
  from: readonly number[];
  unit: Unit;
  into: Unit;
  /** Its place in the chain, from 1. */
  chain: number;
  bagua: number;
}

export type RunEvent =
  /** `unit` is what stood there before any merge: for a rainbow, what it became. */
  | { type: 'placed'; cell: number; piece: Piece; unit: Unit }
  | { type: 'moved'; from: number; to: number; unit: Unit }
  | ({ type: 'merged' } & Merge)
  | { type: 'sentHome'; cell: number; unit: Unit; bagua: number }
  /** An arc is named after the element that feeds. */
  | { type: 'arcLit' | 'arcDark'; arc: Element }
  | { type: 'plated' | 'undone' | 'bagRefilled' | 'fightBegun' | 'restocked' }
  | { type: 'chosen'; foe: number }
  | { type: 'charmMade' | 'gift'; slot: number; charm: Charm }
  | { type: 'settled'; won: boolean; bagua: number }
  | { type: 'lanternOut'; left: number }
  | { type: 'guardianNamed'; element: Element; day: number }
  | { type: 'bought'; stall: number; price: number }
  /** It was pushed from its socket, and the pouch was full. */
  | { type: 'trigramLeft'; trigram: Trigram }
  | { type: 'dawn'; day: number; again: boolean }
  | { type: 'over'; result: 'won' | 'lost'; coins: number };

/** A move being made. `run` is a shallow copy, whose fields are replaced and never changed in place. */
export interface Turn {
  rules: Rules;
  run: Run;
  events: RunEvent[];
}

export const MAX_SEED = 2 ** 32 - 1;

export const isIndex = (value: unknown, length: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < length;

export const schoolOf = (rules: Rules, { school }: Start): School =>
  rules.schools.find(({ id }) => id === school)!;

export const trialOf = (rules: Rules, { trial }: Start): Trial => rules.trials[trial - 1];

export const todayOf = (rules: Rules, { day }: Run): DayRules => rules.days[day - 1];

/** Throws a RangeError for a seed, school or trial that the rules do not have. */
export function startRun(rules: Rules, { seed, school, trial }: Omit<Start, 'ruleset'>): Run {
  const start = { ruleset: rules.id, seed, school, trial };
  if (!isIndex(seed, MAX_SEED + 1)) throw new RangeError(`A seed is a whole number from 0 to ${MAX_SEED}`);
  if (!schoolOf(rules, start)) throw new RangeError(`${rules.id} has no school called ${school}`);
  if (!isIndex(trial - 1, rules.trials.length)) throw new RangeError(`${rules.id} has no trial ${trial}`);
  const { bag, freeMoves = 0 } = schoolOf(rules, start);
  // prettier-ignore
  const run: Run = {
    ...start, moves: [], day: 1, phase: 'build', over: null, lanterns: trialOf(rules, start).lanterns,
    camp: new Array(rules.camp.columns * rules.camp.rows).fill(null),
    hand: 'rainbow', next: [], plate: null, bag, undrawn: bag, draws: 0,
    steps: rules.days[0].steps, freeMoves, bagua: 0,
    trigrams: new Array(2 * rules.charms.slots + rules.charms.pouch).fill(null),
    foe: 0, guardians: [], fights: [],
    sold: [], restocks: 0, bought: { thin: 0, lantern: 0 }, extraSteps: 0, undo: null, changes: 0,
  };
  drawHand({ rules, run, events: [] });
  return run;
}

/** The next piece comes to the hand, and the bag makes up those in view. */
export function drawHand({ rules, run, events }: Turn): void {
  const queue = [...run.next];
  while (queue.length <= rules.foresight) {
    if (run.undrawn.length === 0) {
      run.undrawn = run.bag;
      events.push({ type: 'bagRefilled' });
    }
    const drawn = chanceFor(run.seed, 'draw', run.draws++).below(run.undrawn.length);
    queue.push(unitOf(run.undrawn[drawn], 1));
    run.undrawn = run.undrawn.filter((_, place) => place !== drawn);
  }
  run.hand = queue[0];
  run.next = queue.slice(1);
}

export const withItem = <T>(items: readonly T[], place: number, item: T): T[] =>
  items.map((other, at) => (at === place ? item : other));

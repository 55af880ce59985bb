// What the Expedition saves. It imports no rules, so that the home screen can read it. Reactive, like `save.read`.
import { dayOf, isDay, streak, type Day } from '$lib/core/day';
import { definePart, namesUnknownRuleset, wholeNumber, type Part } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import { defineTips } from '$lib/save/tips';
import * as v from 'valibot';

/** Every ruleset of `../content`. A test holds the two together. */
export const RULESET_IDS = ['expedition-1'];
const isNewer = namesUnknownRuleset((id) => RULESET_IDS.includes(id));

/** Each has a run of its own in hand. A `friend`'s seed is played for its own sake: it pays and opens nothing. */
export const MODES = ['own', 'daily', 'friend'] as const;
export type Mode = (typeof MODES)[number];

const date = v.pipe(v.string(), v.check(isDay));
const reached = v.object({ day: wholeNumber, won: v.boolean() });

const storedRun = v.object({
  /** Tells apart two tries at one seed. */
  id: wholeNumber,
  // A `SavedRun`.
  ruleset: v.string(),
  code: v.string(),
  snapshot: v.string(),
  check: v.number(),
  // For screens that load no rules.
  day: wholeNumber,
  lanterns: wholeNumber,
  begun: v.boolean(),
  over: v.nullable(v.picklist(['won', 'lost'])),
  /** Whether it pays, and is written in the records. */
  counts: v.boolean(),
  /** A daily run's. */
  date: v.optional(date),
  /** How far the friend got. */
  toBeat: v.optional(reached),
  /** What it has earned: coins, the numbers of the hexagrams that it added to the book, and the trial that it opened. */
  paid: wholeNumber,
  firsts: v.array(wholeNumber),
  opened: v.optional(wholeNumber),
});
export type StoredRun = v.InferOutput<typeof storedRun>;

const byMode = (suffix: string): Record<Mode, Part<StoredRun | null>> => {
  const part = (mode: Mode): Part<StoredRun | null> =>
    definePart(`expedition.${mode}${suffix}`, v.nullable(storedRun), null, { isNewer });
  return { own: part('own'), daily: part('daily'), friend: part('friend') };
};

/** The run in hand, and the last that was played to its end. */
export const RUNS = byMode('');
export const LAST_RUNS = byMode('.last');

/** How far each date's first try got, from its first move on. */
export const DAYS = definePart('expedition.days', v.record(date, reached), {});

/** How many trials are open. */
export const TRIALS = definePart('expedition.trials', v.pipe(wholeNumber, v.minValue(1)), 1);

/** The book of changes: by a hexagram's number, how often it has fired. */
export const BOOK = definePart('expedition.book', v.record(v.string(), wholeNumber), {});

const schoolRecord = v.object({
  runs: wholeNumber,
  wins: wholeNumber,
  bestDay: wholeNumber,
  /** The hardest trial won, or 0. */
  bestTrial: wholeNumber,
});
export type SchoolRecord = v.InferOutput<typeof schoolRecord>;

/** By school, its finished runs. */
export const RECORDS = definePart('expedition.records', v.record(v.string(), schoolRecord), {});

/** Kept with the tab: the fight whose result it has shown, which a reload does not play again. */
export const SEEN_FIGHT = definePart('expedition.seen', v.string(), '');

export const lessons = defineTips<string>('expedition.lessons', [
  'place',
  'merge',
  'feed',
  'foe',
  'front',
  'fight',
  'move',
  'plate',
  'home',
  'charm',
  'guardian',
  'market',
  'trigram',
]);

export const EXPEDITION_PARTS: Part<unknown>[] = [
  ...Object.values(RUNS),
  ...Object.values(LAST_RUNS),
  DAYS,
  TRIALS,
  BOOK,
  RECORDS,
  lessons.part,
];

export const today = (): Day => dayOf(new Date());

/** A run that is begun and not over, with its `day` and `lanterns`. */
export function runUnderWay(mode: Mode): StoredRun | undefined {
  const stored = save.read(RUNS[mode]);
  return stored?.begun && !stored.over ? stored : undefined;
}

export const dailyStreak = (day = today()): number => streak(Object.keys(save.read(DAYS)), day);

/** Where the try that counts stands on a date. */
export function firstTry(day = today()): 'unplayed' | 'underWay' | 'over' {
  if (!(day in save.read(DAYS))) return 'unplayed';
  const run = runUnderWay('daily');
  return run?.counts && run.date === day ? 'underWay' : 'over';
}

// What earns each monument, by the monument's id.
import { CHAPTERS } from '$lib/battle/content/chapters';
import { dayBefore, type Day } from '$lib/core/day';
import { LANDS } from '$lib/merge/content/lands';

export const PALACE = '7';
const WEEK = 7;

/** A land's monument is named after its mode. */
export const LANDMARKS: Record<string, string> = Object.fromEntries(
  LANDS.map(({ modes, land }) => [Object.keys(modes)[0], land!.landmark]),
);

/** A guardian waits at the end of each chapter after the first. */
export const GUARDIAN_LEVELS: Record<string, number> = Object.fromEntries(
  ['goumang', 'zhurong', 'houtu', 'rushou', 'xuanming'].map((id, nth) => [
    id,
    CHAPTERS[nth + 1].levels.at(-1)!,
  ]),
);

interface Progress {
  /** The pieces ever made. */
  made: readonly string[];
  /** The days whose board was played. */
  days: readonly Day[];
  /** By level id. */
  stars: Readonly<Record<string, number>>;
}

/** The longest there has ever been, so that a missed day takes nothing away. */
function longestStreak(days: readonly Day[]): number {
  const lengths = new Map<Day, number>();
  for (const day of [...days].sort()) lengths.set(day, (lengths.get(dayBefore(day)) ?? 0) + 1);
  return Math.max(0, ...lengths.values());
}

export const featsDone = ({ made, days, stars }: Progress): string[] => [
  ...(made.includes(PALACE) ? ['palace'] : []),
  ...(longestStreak(days) >= WEEK ? ['streak'] : []),
  ...Object.keys(LANDMARKS).filter((id) => made.includes(LANDMARKS[id])),
  ...Object.keys(GUARDIAN_LEVELS).filter((id) => stars[GUARDIAN_LEVELS[id]] > 0),
];

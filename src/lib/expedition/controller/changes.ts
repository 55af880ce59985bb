// Every change that a run makes to the record. Each may run again on another tab's record: see `SaveChange`.
import type { SaveChange, SaveDraft } from '$lib/save/draft';
import { PURSE } from '$lib/save/part';
import { saveRun } from '../link';
import { coinsOf, hexagramOf, rulesOf, type Run } from '../rules';
import { BOOK, DAYS, LAST_RUNS, RECORDS, RUNS, TRIALS, type Mode, type StoredRun } from './parts';

/** A run at one of its moves. */
type Moment = Pick<StoredRun, 'id' | 'code'>;

export const isSameMoment = (a: Moment | null, b: Moment | null): boolean =>
  a?.id === b?.id && a?.code === b?.code;

export type Beginning = Pick<StoredRun, 'id' | 'date' | 'toBeat'>;

const summaryOf = (run: Run): Omit<StoredRun, keyof Beginning | 'counts' | 'paid' | 'firsts'> => ({
  ...saveRun(run),
  day: run.day,
  lanterns: run.lanterns,
  begun: run.moves.length > 0,
  over: run.over,
});

/** Does nothing unless the run in hand is still the one that it is `replacing`. */
export const beginRun =
  (mode: Mode, run: Run, beginning: Beginning, replacing: Moment | null): SaveChange =>
  (draft) => {
    if (!isSameMoment(draft.get(RUNS[mode]), replacing)) return;
    const counts = beginning.date ? !(beginning.date in draft.get(DAYS)) : mode === 'own';
    draft.set(RUNS[mode], { ...beginning, ...summaryOf(run), counts, paid: 0, firsts: [] });
  };

/** Saves a move with all that it earns. False if another tab has moved the run on from `before`. */
export const recordMove =
  (mode: Mode, before: Moment, run: Run): SaveChange<boolean> =>
  (draft) => {
    const current = draft.get(RUNS[mode]);
    if (!current || !isSameMoment(current, before)) return false;
    const stored: StoredRun = { ...current, ...summaryOf(run) };
    const { date, counts } = stored;
    if (run.moves.at(-1)?.type === 'settle') stored.firsts = [...stored.firsts, ...writeInBook(draft, run)];
    if (date && counts) draft.update(DAYS, (all) => ({ ...all, [date]: { day: run.day, won: isWon(run) } }));
    if (run.over && counts) Object.assign(stored, countEnd(draft, run));
    if (run.over) draft.set(LAST_RUNS[mode], stored);
    draft.set(RUNS[mode], stored);
    return true;
  };

const isWon = (run: Run): boolean => run.over === 'won';

/** Adds the last fight's firings, and returns the hexagrams that are new to the book. */
function writeInBook(draft: SaveDraft, run: Run): number[] {
  const book = { ...draft.get(BOOK) };
  const firsts: number[] = [];
  for (const charm of run.fights.at(-1)!.charms.filter(({ firings }) => firings > 0)) {
    const { number } = hexagramOf(charm);
    if (!book[number]) firsts.push(number);
    book[number] = (book[number] ?? 0) + charm.firings;
  }
  draft.set(BOOK, book);
  return firsts;
}

/** The only place that pays. */
function countEnd(draft: SaveDraft, run: Run): Pick<StoredRun, 'paid' | 'opened'> {
  const paid = coinsOf(run);
  draft.update(PURSE, (coins) => coins + paid);
  draft.update(RECORDS, (all) => {
    const { runs, wins, bestDay, bestTrial } = all[run.school] ?? NO_RUNS;
    const record = {
      runs: runs + 1,
      wins: wins + (isWon(run) ? 1 : 0),
      bestDay: Math.max(bestDay, run.day),
      bestTrial: Math.max(bestTrial, isWon(run) ? run.trial : 0),
    };
    return { ...all, [run.school]: record };
  });
  const next = run.trial + 1;
  if (!isWon(run) || next <= draft.get(TRIALS) || next > rulesOf(run).trials.length) return { paid };
  draft.set(TRIALS, next);
  return { paid, opened: next };
}

const NO_RUNS = { runs: 0, wins: 0, bestDay: 0, bestTrial: 0 };

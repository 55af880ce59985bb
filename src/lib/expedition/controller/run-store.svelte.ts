import { freshSeed } from '$lib/platform/device';
import { save } from '$lib/save/save.svelte';
import { restoreRun } from '../link';
import {
  dailyRun,
  newRun,
  play,
  type Move,
  type Refusal,
  type Run,
  type RunEvent,
  type Start,
} from '../rules';
import { beginRun, isSameMoment, recordMove } from './changes';
import { LAST_RUNS, RUNS, today, type Mode, type StoredRun } from './parts';

/** What last happened. */
export type RunUpdate =
  | { kind: 'moved'; before: Run; move: Move; events: RunEvent[] }
  | { kind: 'refused'; reason: Refusal }
  | { kind: 'begun' };

/** A run with what the record says of it. */
export type KeptRun = Pick<StoredRun, 'id' | 'counts' | 'date' | 'toBeat' | 'paid' | 'firsts' | 'opened'> & {
  run: Run;
};

/** One mode's run: moves in, saves out. It is reactive, and follows other tabs. */
export class RunStore {
  readonly mode: Mode;
  #latest = $state.raw<{ at: StoredRun | null; update: RunUpdate }>();
  /** So that a run keeps its identity, and is not read back after its own move. */
  #known: { code: string; run: Run | null } | undefined;

  constructor(mode: Mode) {
    this.mode = mode;
  }

  /** Null until it has been opened, or if it cannot be read. */
  get run(): Run | null {
    const stored = this.#stored;
    if (!stored) return null;
    if (this.#known?.code !== stored.code) this.#known = { code: stored.code, run: restoreRun(stored) };
    return this.#known.run;
  }

  get kept(): KeptRun | undefined {
    const { run } = this;
    return run ? { ...this.#stored!, run } : undefined;
  }

  /** The last run that was played to its end, whether or not another has begun. */
  get lastEnd(): KeptRun | undefined {
    const stored = save.read(LAST_RUNS[this.mode]);
    const run = stored && restoreRun(stored);
    return run ? { ...stored, run } : undefined;
  }

  /** Animation, sound and speech all follow it. Undefined once another tab has moved the run on. */
  get latest(): RunUpdate | undefined {
    const latest = this.#latest;
    return latest && isSameMoment(latest.at, this.#stored) ? latest.update : undefined;
  }

  /** Sees to it that there is a run, but for a friend's. A daily run of another date stays only while it is under way. */
  open(): void {
    const stored = this.#stored;
    const isStale = !!stored?.date && stored.date !== today() && (!!stored.over || !stored.begun);
    if (this.mode !== 'friend' && (!this.run || isStale)) this.begin();
  }

  /**
   * Puts a new run in the place of the one in hand. By default it has that one's school and trial, and a friend's has
   * its seed too. A daily run is today's, whatever is asked.
   */
  begin(start: Partial<Start> = {}, toBeat = this.#stored?.toBeat): void {
    // A fight that was begun counts, even if its run is left for another.
    if (this.run?.phase === 'fight') this.play({ type: 'settle' });
    const date = this.mode === 'daily' ? today() : undefined;
    const run = date ? dailyRun(date) : this.#nextRun(start);
    save.change(beginRun(this.mode, run, { id: freshSeed(), date, toBeat }, this.#stored));
    this.#note({ kind: 'begun' });
  }

  /** False if the move was refused. */
  play(move: Move): boolean {
    const before = this.run!;
    const played = play(before, move);
    if (!played.ok) return this.refuse(played.reason);
    save.change(recordMove(this.mode, this.#stored!, played.run));
    this.#known = { code: this.#stored!.code, run: played.run };
    this.#note({ kind: 'moved', before, move, events: played.events });
    return true;
  }

  refuse(reason: Refusal): false {
    this.#note({ kind: 'refused', reason });
    return false;
  }

  get #stored(): StoredRun | null {
    return save.read(RUNS[this.mode]);
  }

  #nextRun(start: Partial<Start>): Run {
    const { ruleset, seed, school, trial }: Partial<Start> = this.run ?? {};
    const same = this.mode === 'friend' ? { ruleset, seed, school, trial } : { school, trial };
    const asked = { ...same, ...start };
    return newRun(asked.seed ?? freshSeed(), asked);
  }

  #note(update: RunUpdate): void {
    this.#latest = { at: this.#stored, update };
  }
}

// A run as it is saved: its moves, which are the truth, and beside them where they led, so that resuming fights nothing.
import * as v from 'valibot';
import { ELEMENT_ORDER } from '../../battle/rules/engine';
import { hashText } from '../../core/hash';
import { rulesOf, TRIGRAMS, UNITS, type Run } from '../rules';
import { readRunCode, writeRunCode } from './code';
import { replayNow } from './replay';

export const SAVED_RUN = v.object({
  ruleset: v.string(),
  /** The run's share code. */
  code: v.string(),
  /** The rest of the run as JSON, and a hash that ties it to the code. */
  snapshot: v.string(),
  check: v.number(),
});
export type SavedRun = v.InferOutput<typeof SAVED_RUN>;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const element = v.picklist(ELEMENT_ORDER);
const trigram = v.picklist(TRIGRAMS);
const piece = v.picklist([...UNITS, 'rainbow']);

const TABLE = v.object({
  camp: v.array(v.nullable(v.picklist(UNITS))),
  hand: piece,
  next: v.array(piece),
  plate: v.nullable(piece),
  undrawn: v.array(element),
  draws: count,
  steps: count,
  freeMoves: count,
  bagua: count,
});

const FIGHT = v.object({
  day: count,
  formation: v.string(),
  won: v.boolean(),
  ticks: count,
  kept: v.tuple([count, count]),
  pay: count,
  charms: v.array(v.object({ below: trigram, above: trigram, firings: count })),
});

const SNAPSHOT = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...TABLE.entries,
    day: count,
    phase: v.picklist(['build', 'fight', 'market', 'end']),
    over: v.nullable(v.picklist(['won', 'lost'])),
    lanterns: count,
    bag: v.pipe(v.array(element), v.nonEmpty()),
    trigrams: v.array(v.nullable(trigram)),
    foe: count,
    guardians: v.array(element),
    fights: v.array(FIGHT),
    sold: v.array(count),
    restocks: count,
    bought: v.object({ thin: count, lantern: count }),
    extraSteps: count,
    undo: v.nullable(TABLE),
    changes: count,
  }),
);

export function saveRun(run: Run): SavedRun {
  const code = writeRunCode(run);
  const snapshot = JSON.stringify({ ...run, moves: undefined });
  return { ruleset: run.ruleset, code, snapshot, check: hashText(code + snapshot) };
}

/** A snapshot that fails its checks is rebuilt from the moves. Null if those are damaged too. */
export function restoreRun({ code, snapshot, check }: SavedRun): Run | null {
  const record = readRunCode(code);
  if (!record.ok) return null;
  const parsed = check === hashText(code + snapshot) ? v.safeParse(SNAPSHOT, snapshot) : null;
  const run = parsed?.success ? { ...record.value, ...parsed.output } : null;
  if (run && fitsRules(run)) return run;
  const replayed = replayNow(record.value);
  return replayed.ok ? replayed.value.run : null;
}

/** What the rules take for granted. */
function fitsRules(run: Run): boolean {
  const { days, camp, charms, foes } = rulesOf(run);
  const today = days[run.day - 1];
  if (!today) return false;
  const fought = run.moves.filter(({ type }) => type === 'fight').length;
  const lastNamed = run.day + foes.notice - (run.phase === 'market' ? 0 : 1);
  return (
    [run, run.undo ?? run].every((table) => table.camp.length === camp.columns * camp.rows) &&
    run.trigrams.length === 2 * charms.slots + charms.pouch &&
    run.foe < (today.guardian ? 1 : 2) &&
    run.fights.length === fought &&
    (fought > 0 || run.phase === 'build') &&
    (run.phase === 'end') === (run.over !== null) &&
    (run.over !== null || run.lanterns > 0) &&
    run.guardians.length >= days.slice(0, lastNamed).filter(({ guardian }) => guardian).length
  );
}

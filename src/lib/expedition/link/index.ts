/**
 * A run outside the page.
 *
 * - A link: `writeRunCode(run)`; `readRunCode(text)`, which is instant; and then the job `replay(record)`, which gives
 *   the run and each of its days. To play the same seed, `newRun(record.seed, record)`.
 * - A save: `saveRun(run)`, whose schema is `SAVED_RUN`, and `restoreRun(saved)`, which fights nothing.
 */
export { MAX_MOVES, readRunCode, writeRunCode, type RunRecord } from './code';
export { replay, replayNow, type Replay } from './replay';
export { restoreRun, SAVED_RUN, saveRun, type SavedRun } from './snapshot';

import type { Job } from '../../core/job';
import type { Decoded } from '../../core/share-code';
import { newRun, play, type Run } from '../rules';
import type { RunRecord } from './code';

export interface Replay {
  /** After the last move. */
  run: Run;
  /** The run as each fight began: its camp, charms and `setupOf`, with the result last in its `fights`. */
  days: Run[];
}

/** Plays a record's moves, fights and all. One that the rules refuse makes it `invalid`. */
export function* replay(record: RunRecord): Job<Decoded<Replay>> {
  let run = newRun(record.seed, record);
  const days: Run[] = [];
  for (const [done, move] of record.moves.entries()) {
    const played = play(run, move);
    if (!played.ok) return { ok: false, reason: 'invalid' };
    run = played.run;
    if (move.type !== 'fight') continue;
    days.push(run);
    yield done / record.moves.length;
  }
  return { ok: true, value: { run, days } };
}

/** `replay` with no worker. */
export function replayNow(record: RunRecord): Decoded<Replay> {
  const job = replay(record);
  for (let step = job.next(); ; step = job.next()) if (step.done) return step.value;
}

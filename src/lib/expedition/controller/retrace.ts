import type { Decoded } from '$lib/core/share-code';
import { replay, type Replay, type RunRecord } from '../link';

/** Replays a link's moves a day at a time, and lets the page answer between days. Undefined if it is called off. */
export async function retrace(
  record: RunRecord,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Decoded<Replay> | undefined> {
  const job = replay(record);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    const step = job.next();
    if (step.done) return step.value;
    onProgress(step.value);
  }
}

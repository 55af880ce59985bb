import type { JobMessage } from '../core/job';

/** A worker that the browser kills says nothing, so this much silence counts as its death. */
const SILENCE_MS = 20_000;

export type JobOutcome<Result> = { status: 'done'; result: Result } | { status: 'failed' | 'cancelled' };

interface JobOptions {
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** Runs one request in a worker of its own, which ends with it. Never rejects. */
export function runJob<Result>(
  spawn: () => Worker,
  request: unknown,
  { onProgress, signal }: JobOptions = {},
): Promise<JobOutcome<Result>> {
  return new Promise((resolve) => {
    let worker: Worker | undefined;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const finish = (outcome: JobOutcome<Result>): void => {
      clearTimeout(watchdog);
      signal?.removeEventListener('abort', cancel);
      worker?.terminate();
      resolve(outcome);
    };
    const cancel = (): void => finish({ status: 'cancelled' });
    const fail = (): void => finish({ status: 'failed' });
    const expectWord = (): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(fail, SILENCE_MS);
    };

    if (signal?.aborted) return cancel();
    signal?.addEventListener('abort', cancel);
    try {
      worker = spawn();
    } catch {
      return fail();
    }
    worker.onerror = worker.onmessageerror = (event: Event): void => {
      event.preventDefault();
      fail();
    };
    worker.onmessage = ({ data }: MessageEvent<JobMessage<Result>>): void => {
      if ('result' in data) return finish({ status: 'done', result: data.result });
      expectWord();
      onProgress?.(data.progress);
    };
    expectWord();
    worker.postMessage(request);
  });
}

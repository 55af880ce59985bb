import { runJob } from '$lib/platform/run-job';
import { spawn, type JobRequest } from '../worker/spawn';

/** One search at a time in the worker. Make it as a component starts: it ends with that component. */
export class Search<Result> {
  status = $state<'idle' | 'running' | 'done' | 'failed'>('idle');
  progress = $state(0);

  #running: AbortController | undefined;
  #onresult: (result: Result) => void;

  constructor(onresult: (result: Result) => void) {
    this.#onresult = onresult;
    $effect(() => () => this.#running?.abort());
  }

  async start(request: JobRequest): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    this.status = 'running';
    this.progress = 0;
    const onProgress = (share: number): void => void (this.progress = share);
    const outcome = await runJob<Result>(spawn, request, { signal, onProgress });
    if (outcome.status === 'cancelled') return;
    this.status = outcome.status;
    if (outcome.status === 'done') this.#onresult(outcome.result);
  }

  cancel(): void {
    this.#running?.abort();
    this.status = 'idle';
  }
}

import { runJob } from '$lib/platform/run-job';
import type { Move, Run } from '../rules';
import { spawn } from '../worker/spawn';
import type { RunStore } from './run-store.svelte';

export type Advice = Move | 'thinking' | 'failed';

/** Asks the bot. An answer is shown only on the run that it was asked about. Make it as a component starts. */
export class Hints {
  #store: RunStore;
  #asked = $state.raw<{ run: Run; advice: Advice }>();
  #job: AbortController | undefined;

  constructor(store: RunStore) {
    this.#store = store;
    $effect(() => () => this.#job?.abort());
  }

  get advice(): Advice | undefined {
    return this.#asked?.run === this.#store.run ? this.#asked?.advice : undefined;
  }

  async ask(): Promise<void> {
    const run = this.#store.run!;
    this.#job?.abort();
    const { signal } = (this.#job = new AbortController());
    this.#asked = { run, advice: 'thinking' };
    const answer = await runJob<Move>(spawn, run, { signal });
    if (!signal.aborted) this.#asked = { run, advice: answer.status === 'done' ? answer.result : 'failed' };
  }
}

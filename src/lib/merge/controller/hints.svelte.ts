import { runJob } from '$lib/platform/run-job';
import type { Hint } from '../bot';
import { letterFor, modeOf, rulesetOf, type Game } from '../rules';
import { spawnBot, type BotRequest } from '../worker/spawn';
import type { BoardStore } from './game-store.svelte';
import { sameGame } from './stored-game';

export type Advice = Hint | 'thinking' | 'failed';

/** Asks the bot. An answer belongs to the game that it was asked about, and is never shown on another. */
export class Hints {
  #store: BoardStore;
  #asked = $state.raw<{ game: Game; advice: Advice }>();
  #job: AbortController | undefined;
  #spare: Worker | undefined;

  constructor(store: BoardStore) {
    this.#store = store;
  }

  get advice(): Advice | undefined {
    const { game } = this.#store;
    if (!this.#asked || !game) return undefined;
    const { game: asked, advice } = this.#asked;
    if (sameGame(asked, game)) return advice;
    const swap = letterFor(rulesetOf(asked), { kind: 'plate' });
    const swapped = sameGame({ seed: asked.seed, log: asked.log + swap }, game);
    return swapped && typeof advice === 'object' ? advice.next : undefined;
  }

  async ask(): Promise<void> {
    const game = this.#store.game!;
    if (!modeOf(rulesetOf(game), game.mode).hints) return void this.#store.refuse('noHints');
    if (game.over) return void this.#store.refuse('over');
    this.#job?.abort();
    const { signal } = (this.#job = new AbortController());
    this.#asked = { game, advice: 'thinking' };
    const answer = await runJob<Hint>(() => this.#takeWorker(), { job: 'hint', game } satisfies BotRequest, {
      signal,
    });
    if (!signal.aborted) this.#asked = { game, advice: answer.status === 'done' ? answer.result : 'failed' };
  }

  /** Starts the next hint's worker now. On a slow phone that takes as long as most searches. */
  standBy(): void {
    if (this.#spare) return;
    try {
      const spare = (this.#spare = spawnBot());
      spare.onerror = (event): void => {
        event.preventDefault();
        this.#spare = undefined;
      };
    } catch {
      // The hint tries for itself, and says so if it fails.
    }
  }

  cancel(): void {
    this.#job?.abort();
    this.#spare?.terminate();
    this.#spare = undefined;
  }

  #takeWorker(): Worker {
    const worker = this.#spare ?? spawnBot();
    this.#spare = undefined;
    return worker;
  }
}

import { runJob } from '$lib/platform/run-job';
import type { Hint } from '../bot';
import { letterOf, MODES, moveAt, PLATE, type Game } from '../rules';
import { spawnBot, type BotRequest } from '../worker/spawn';
import type { Session } from './session.svelte';
import { sameGame } from './table';

export type Advice = Hint | 'thinking' | 'failed';

/** Asks the bot. An answer belongs to the game that it was asked about, and is never shown on another. */
export class Hints {
  #session: Session;
  #asked = $state.raw<{ game: Game; advice: Advice }>();
  #job: AbortController | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get advice(): Advice | undefined {
    const { game } = this.#session.table;
    if (!this.#asked || !game) return undefined;
    const { game: asked, advice } = this.#asked;
    if (sameGame(asked, game)) return advice;
    const swapped = sameGame({ seed: asked.seed, log: asked.log + letterOf(moveAt(PLATE)) }, game);
    return swapped && typeof advice === 'object' ? advice.next : undefined;
  }

  async ask(): Promise<void> {
    const game = this.#session.table.game!;
    if (!MODES[game.mode].hints) return this.#session.refuse('noHints');
    if (game.over) return this.#session.refuse('over');
    this.cancel();
    const { signal } = (this.#job = new AbortController());
    this.#asked = { game, advice: 'thinking' };
    const outcome = await runJob<Hint>(spawnBot, { job: 'hint', game } satisfies BotRequest, { signal });
    if (!signal.aborted)
      this.#asked = { game, advice: outcome.status === 'done' ? outcome.result : 'failed' };
  }

  cancel(): void {
    this.#job?.abort();
  }
}

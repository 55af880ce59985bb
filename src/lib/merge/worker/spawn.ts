import type { Game } from '../rules';

/** `hint` answers with the bot's `Hint`, and `review` with its `Lesson`s. */
export interface BotRequest {
  job: 'hint' | 'review';
  game: Game;
}

/** For `runJob`. */
export const spawnBot = (): Worker => new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });

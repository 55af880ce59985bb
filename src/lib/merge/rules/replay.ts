import type { Game } from './game';
import { moveOf } from './moves';
import { play } from './play';

/** The game that `log` leads to from `start`, or null if any of its moves is illegal. */
export function replay(start: Game, log: string): Game | null {
  let game = start;
  for (const letter of log) {
    const played = play(game, moveOf(letter));
    if (!played.ok) return null;
    game = played.game;
  }
  return game;
}

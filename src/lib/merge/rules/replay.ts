import type { Game } from './game';
import { moveOf } from './moves';
import { play } from './play';
import { parsePosition } from './position';
import { newGame } from './start';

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

/** The same game before its first move. */
export const startOf = ({ mode, position, seed }: Game): Game =>
  mode === 'practice' ? parsePosition(position ?? '', seed) : newGame(mode, seed);

/** Every game from the start to `game`. Entry `i` is the game in which `moveOf(game.log[i])` was played. */
export function timeline(game: Game): Game[] {
  const games = [startOf(game)];
  for (const letter of game.log) {
    const next = replay(games[games.length - 1], letter);
    if (!next) throw new Error('This game did not come from its log');
    games.push(next);
  }
  return games;
}

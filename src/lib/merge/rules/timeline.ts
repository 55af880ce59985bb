import type { Game } from './game';
import { parsePosition } from './position';
import { replay } from './replay';
import { newGame } from './start';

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

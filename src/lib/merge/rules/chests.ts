// Pieces that a tap opens for points, such as chests.
import { gridOf, type Board } from './board';
import type { Turn } from './game';
import { EMPTY, type Ruleset } from './ruleset';

export const chestsOn = (rules: Ruleset, board: Board): number[] =>
  gridOf(rules).field.filter((cell) => rules.pieces[board[cell]]?.opens);

/** It costs no step, whatever is in hand. */
export function openChest({ rules, game, events }: Turn, cell: number): void {
  const piece = game.board[cell];
  game.board = game.board.map((square, other) => (other === cell ? EMPTY : square));
  events.push({ kind: 'opened', cell, piece, points: rules.pieces[piece].opens! });
}

import { PLATE } from './board';
import { SHOP_ITEMS, type ShopItem } from './shop';

export type Move = { kind: 'place'; cell: number } | { kind: 'plate' } | { kind: 'buy'; piece: ShopItem };

/** A log's letters: the plate, cells 1 to 35, then the shop's items. Saved games depend on them. */
export const LOG_LETTERS = '0123456789abcdefghijklmnopqrstuvwxyzABCD';
const FIRST_PURCHASE = 36;

/** The move that a tap on a cell means. */
export const moveAt = (cell: number): Move => (cell === PLATE ? { kind: 'plate' } : { kind: 'place', cell });

export function letterOf(move: Move): string {
  if (move.kind === 'buy') return LOG_LETTERS[FIRST_PURCHASE + SHOP_ITEMS.indexOf(move.piece)];
  return LOG_LETTERS[move.kind === 'plate' ? PLATE : move.cell];
}

/** The move for one letter of a log. Any other letter gives a move that `play` refuses. */
export function moveOf(letter: string): Move {
  const index = LOG_LETTERS.indexOf(letter);
  return index < FIRST_PURCHASE ? moveAt(index) : { kind: 'buy', piece: SHOP_ITEMS[index - FIRST_PURCHASE] };
}

// A move, and its letter in a game's log.
import { gridOf } from './board';
import { perRuleset, type Piece, type Ruleset } from './ruleset';

/** `place` is a tap on the field: on a chest, it opens that and places nothing. */
export type Move =
  { kind: 'place'; cell: number } | { kind: 'plate' } | { kind: 'boat' } | { kind: 'buy'; piece: Piece };

const FIRST_LETTERS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A large board goes on from Ā. */
const nthLetter = (n: number): string =>
  FIRST_LETTERS[n] ?? String.fromCharCode(0x100 + n - FIRST_LETTERS.length);

/** A letter for each cell of the grid, then for each piece of the shop. Saved games depend on them. */
export const lettersOf = perRuleset((rules) =>
  Array.from({ length: gridOf(rules).size + rules.shop.length }, (_, n) => nthLetter(n)).join(''),
);

/** The move that a tap on a cell means. */
export const tapOn = (rules: Ruleset, cell: number): Move => {
  if (rules.boat?.some(({ water }) => water === cell)) return { kind: 'boat' };
  return cell === gridOf(rules).plate ? { kind: 'plate' } : { kind: 'place', cell };
};

/** A piece's place in the shop, or -1. */
export const shelfOf = (rules: Ruleset, piece: Piece): number =>
  rules.shop.findIndex((item) => item.piece === piece);

/** In coins. Only a purchase has a price. */
export const priceOf = (rules: Ruleset, move: Move): number =>
  move.kind === 'buy' ? (rules.shop[shelfOf(rules, move.piece)]?.price ?? 0) : 0;

export function letterFor(rules: Ruleset, move: Move): string {
  const { size, plate } = gridOf(rules);
  if (move.kind === 'buy') return lettersOf(rules)[size + shelfOf(rules, move.piece)];
  if (move.kind === 'boat') return lettersOf(rules)[rules.boat![0].water];
  return lettersOf(rules)[move.kind === 'plate' ? plate : move.cell];
}

/** The move for one letter of a log. Any other letter gives a move that `play` refuses. */
export function moveFor(rules: Ruleset, letter: string): Move {
  const { size } = gridOf(rules);
  const index = lettersOf(rules).indexOf(letter);
  return index < size ? tapOn(rules, index) : { kind: 'buy', piece: rules.shop[index - size].piece };
}

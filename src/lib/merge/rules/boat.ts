// The boat: it moves one stop along the shore each step, and carries one piece.
import type { Board } from './board';
import type { BoardChange, Game, Turn } from './game';
import { settleAt } from './placing';
import { EMPTY, walks, type Ruleset, type Square, type Stop } from './ruleset';

export const stopOf = ({ boat }: Ruleset, turns: number): Stop => boat![turns % boat!.length];

export function boatRefusal(
  rules: Ruleset,
  { board, cargo, turns }: Pick<Game, 'board' | 'cargo' | 'turns'>,
): 'nothingToLoad' | 'shoreTaken' | 'fearsWater' | null {
  const ashore = board[stopOf(rules, turns).shore];
  if (cargo !== EMPTY) return ashore === EMPTY ? null : 'shoreTaken';
  if (ashore === EMPTY) return 'nothingToLoad';
  return walks(rules, ashore) ? 'fearsWater' : null;
}

/** Takes the piece on `cell` aboard, or sets `cargo` down there, where it merges but scores nothing itself. */
export function ferry(rules: Ruleset, board: Board, cargo: Square, cell: number): BoardChange {
  const change: BoardChange = { rules, board: [...board], events: [] };
  const aboard = cargo === EMPTY;
  change.events.push({ kind: 'ferried', cell, piece: aboard ? board[cell] : cargo, aboard });
  change.board[cell] = cargo;
  settleAt(change, cell);
  return change;
}

export function tapBoat({ rules, game, events }: Turn): void {
  const { shore } = stopOf(rules, game.turns);
  const change = ferry(rules, game.board, game.cargo!, shore);
  game.cargo = game.board[shore];
  game.board = change.board;
  events.push(...change.events);
}

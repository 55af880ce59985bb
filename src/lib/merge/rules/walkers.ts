// Pieces that walk, such as cats: where they go, and when they are trapped.
import type { Chance } from '../../core/chance';
import { gridOf, type Board } from './board';
import type { BoardChange } from './game';
import { EMPTY, perRuleset, walks, type Ruleset } from './ruleset';

const walkingPieces = perRuleset((rules) => Object.keys(rules.pieces).filter((piece) => walks(rules, piece)));

/** A kind at a time, each in reading order. */
function walkersOn(rules: Ruleset, board: Board): number[] {
  const { cellsOf } = gridOf(rules);
  const cells: number[] = [];
  for (const piece of walkingPieces(rules)) cells.push(...cellsOf(board, piece));
  return cells;
}

/** The walkers with no way out. One beside a free walker of any kind can follow it. */
export function trappedWalkers(rules: Ruleset, board: Board): number[] {
  const { neighbours } = gridOf(rules);
  const walkers = walkersOn(rules, board);
  const free = walkers.filter((cell) => neighbours[cell].some((next) => board[next] === EMPTY));
  if (free.length === walkers.length) return [];
  for (const cell of free) {
    for (const next of neighbours[cell]) if (walkers.includes(next) && !free.includes(next)) free.push(next);
  }
  return walkers.filter((cell) => !free.includes(cell));
}

/** Each walker takes one step, but for one that was just `played`. */
export function walk(
  { rules, board, events }: BoardChange,
  played: number,
  chance: Pick<Chance, 'pick'>,
): void {
  const { neighbours } = gridOf(rules);
  const exits = (cell: number): number[] => neighbours[cell].filter((to) => board[to] === EMPTY);
  const steps: { from: number; to: number }[] = [];
  const yetToWalk = walkersOn(rules, board).filter((cell) => cell !== played);
  for (;;) {
    // Looking again from the first lets a blocked walker follow into a cell that was just left.
    const next = yetToWalk.findIndex((cell) => exits(cell).length > 0);
    if (next < 0) break;
    const [from] = yetToWalk.splice(next, 1);
    const to = chance.pick(exits(from));
    board[to] = board[from];
    board[from] = EMPTY;
    steps.push({ from, to });
  }
  if (steps.length > 0) events.push({ kind: 'walked', walks: steps });
}

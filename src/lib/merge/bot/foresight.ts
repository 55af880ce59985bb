// What the bot makes of the lands' new things: counts, orders, leaps, chests and the boat.
import { EMPTY, gridOf, pointsOf, type Board, type Game, type Ruleset } from '../rules';
import { boatRefusal, ferry, stopOf } from '../rules/boat';
import { chestsOn } from '../rules/chests';
import type { BoardChange, Growth } from '../rules/game';
import { grow } from '../rules/growth';
import { fills } from '../rules/orders';
import { judgeField } from './judge';
import { LAND_WEIGHTS } from './weights';

/** A board, with all that a player can see of what is coming to it. */
export type Scene = Pick<Game, 'board' | 'growth' | 'order' | 'leaps'>;

/** The scene after a placement, what the placement earns beyond its points, and what the field promises. */
export function foresee(
  rules: Ruleset,
  before: Scene,
  placed: BoardChange,
  cell: number,
  steps: number,
): { scene: Scene; bonus: number; promise: number } {
  const scene: { -readonly [Field in keyof Scene]: Scene[Field] } = { board: placed.board };
  let bonus = 0;
  if (before.order?.piece) {
    const { order } = before;
    if (fills(order, placed.events)) {
      const { steps, points } = rules.orders!.list[order.nth];
      bonus += LAND_WEIGHTS.order + points + LAND_WEIGHTS.step * steps;
    } else if (order.left > 1) scene.order = { ...order, left: order.left - 1 };
  }
  if (before.leaps) {
    // A leaper is gone again in a step, so it is in nobody's way.
    scene.board = placed.board.map((square) => (rules.pieces[square]?.leaps ? EMPTY : square));
    if (steps > 0 && before.leaps.some(({ to }) => to === cell)) bonus += LAND_WEIGHTS.catch;
  }
  if (!before.growth) return { scene, bonus, promise: judgeField(rules, scene.board, steps) };

  const change: BoardChange = { rules, board: [...scene.board], events: [] };
  scene.growth = grow(change, before.growth);
  scene.board = change.board;
  return {
    scene,
    bonus: bonus + pointsOf(change.events),
    promise: judgeGrown(rules, scene.board, scene.growth, steps),
  };
}

/** Judges a board as it will be once all that can has grown. */
function judgeGrown(rules: Ruleset, board: Board, growth: Growth, steps: number): number {
  const change: BoardChange = { rules, board: [...board], events: [] };
  for (let left = steps; growth.length > 0;) {
    const wait = Math.min(...growth.map((count) => count.left));
    if ((left -= wait) < 0) break;
    growth = grow(change, growth, wait);
  }
  return pointsOf(change.events) + judgeField(rules, change.board, steps);
}

const isFull = (rules: Ruleset, board: Board): boolean => gridOf(rules).cellsOf(board, EMPTY).length === 0;

/** A chest is kept in the hope of two more, until its cell is worth more than that. */
export function chestToOpen(rules: Ruleset, board: Board, steps: number): number | undefined {
  return chestsOn(rules, board).find((cell) => {
    const without = board.map((square, other) => (other === cell ? EMPTY : square));
    return (
      isFull(rules, board) ||
      judgeField(rules, without, steps) > judgeField(rules, board, steps) + LAND_WEIGHTS.chest
    );
  });
}

/** Whether to tap the boat: to take a piece that is better off elsewhere, or to set it down at its best stop. */
export function wantsBoat(
  rules: Ruleset,
  view: Pick<Game, 'board' | 'cargo' | 'turns'>,
  steps: number,
): boolean {
  if (boatRefusal(rules, view)) return false;
  const { shore } = stopOf(rules, view.turns);
  const loading = view.cargo === EMPTY;
  if (loading && isFull(rules, view.board)) return true;
  const cargo = loading ? view.board[shore] : view.cargo!;
  const board = loading ? ferry(rules, view.board, EMPTY, shore).board : view.board;
  // Setting it down on the last free cell would end the game, unless it merges.
  if (!loading && isFull(rules, ferry(rules, board, cargo, shore).board)) return false;
  const worthAfter = (wait: number): number => {
    const cell = stopOf(rules, view.turns + wait).shore;
    if (board[cell] !== EMPTY) return -Infinity;
    const change = ferry(rules, board, cargo, cell);
    return pointsOf(change.events) + judgeField(rules, change.board, steps) - LAND_WEIGHTS.aboard * wait;
  };
  const waits = Array.from({ length: Math.min(rules.boat!.length, steps) - 1 }, (_, i) => i + 1);
  // One sum decides both ways, so that the bot never sets down what it has just taken.
  const later = Math.max(...waits.map(worthAfter)) - worthAfter(0);
  return loading ? later > LAND_WEIGHTS.voyage : later <= 0;
}

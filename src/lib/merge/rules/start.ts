// A game before its first move: dealt from a seed, or set up by hand.
import type { Chance } from '../../core/chance';
import { gridOf, type Board } from './board';
import { chanceIn, type Game, type Turn } from './game';
import { endOrGoOn, nthDraw } from './hand';
import { wouldMerge } from './placing';
import { modeOf, type Mode, type Piece, type Ruleset } from './ruleset';
import { trappedWalkers } from './walkers';

type Setup = Pick<Game, 'mode' | 'position' | 'seed' | 'board' | 'hand' | 'draws' | 'steps'>;

/** The game may be over at once, if it has no steps or no room. */
export function setUp(rules: Ruleset, setup: Setup): Game {
  const stock = Object.fromEntries(rules.shop.map(({ piece, stock }) => [piece, stock]));
  const game = { log: '', waiting: [], score: 0, stock, turns: 0, over: null, ...setup };
  const turn: Turn = { rules, game, events: [] };
  endOrGoOn(turn);
  return turn.game;
}

export const deal = (rules: Ruleset, mode: Mode, seed: number): Game =>
  setUp(rules, {
    mode,
    position: null,
    seed,
    board: rules.puzzle?.board ?? scatter(rules, chanceIn({ mode, seed }, 'board', 0)),
    hand: nthDraw(rules, { mode, seed }, 0),
    draws: 1,
    steps: modeOf(rules, mode).steps,
  });

/** Scatters again until nothing is ready to merge and no walker is trapped. */
function scatter(rules: Ruleset, chance: Chance): Board {
  const { emptyBoard, field } = gridOf(rules);
  const { fixed, drawn, odds } = rules.start;
  const pieces = [
    ...fixed.flatMap(([piece, count]) => Array<Piece>(count).fill(piece)),
    ...Array.from({ length: drawn }, () => chance.weighted(odds)),
  ];
  for (;;) {
    const board = emptyBoard();
    const cells = chance.shuffled(field);
    pieces.forEach((piece, i) => (board[cells[i]] = piece));
    const merges = pieces.some((piece, i) => wouldMerge(rules, board, cells[i], piece));
    if (!merges && trappedWalkers(rules, board).length === 0) return board;
  }
}

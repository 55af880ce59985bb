// A game before its first move: dealt from a seed, or set up by hand.
import type { Chance } from '../../core/chance';
import { gridOf, type Board } from './board';
import { chanceIn, pointsOf, type Game, type Turn } from './game';
import { growthOn, hasGrowth } from './growth';
import { endOrGoOn, nthDraw } from './hand';
import { aimLeaps, hasLeapers } from './leapers';
import { nthOrder } from './orders';
import { wouldMerge } from './placing';
import { EMPTY, modeOf, type Mode, type Piece, type Ruleset } from './ruleset';
import { trappedWalkers } from './walkers';

type Setup = Pick<Game, 'mode' | 'position' | 'seed' | 'board' | 'hand' | 'draws' | 'steps'>;

const landAtStart = (rules: Ruleset, setup: Setup): Partial<Game> => ({
  ...(hasGrowth(rules) && { growth: growthOn(rules, setup.board) }),
  ...(rules.orders && { order: nthOrder(rules, 0, 0) }),
  ...(hasLeapers(rules) && { leaps: aimLeaps(rules, setup.board, chanceIn(setup, 'leap', 0)) }),
  ...(rules.boat && { cargo: EMPTY }),
});

/** The game may be over at once, if it has no steps or no room. */
export function setUp(rules: Ruleset, setup: Setup): Game {
  const stock = Object.fromEntries(rules.shop.map(({ piece, stock }) => [piece, stock]));
  const game = {
    log: '',
    waiting: [],
    score: 0,
    stock,
    turns: 0,
    over: null,
    ...setup,
    ...landAtStart(rules, setup),
  };
  const turn: Turn = { rules, game, events: [] };
  endOrGoOn(turn);
  return { ...turn.game, score: pointsOf(turn.events) };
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

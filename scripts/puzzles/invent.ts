// Makes up a puzzle by playing backwards from its goal. Only the solver can tell whether it holds.
import type { Chance } from '../../src/lib/core/chance';
import { makeGrid, type Grid } from '../../src/lib/core/grid';
import { FIRST_RULESET } from '../../src/lib/merge/content';
import { setPuzzle, type PuzzleSetup } from '../../src/lib/merge/puzzles/setup';
import { EMPTY, laddersOf, play, type Goal, type Piece } from '../../src/lib/merge/rules';
import { placements } from './grade';

type Candidate = Omit<PuzzleSetup, 'id'>;

export const THEMES = ['build', 'twins', 'chain', 'clear', 'graves', 'trap'] as const;
export type Theme = (typeof THEMES)[number];

// prettier-ignore
const SHAPES = [
  'P.../..../....', 'P.../..../..../....', 'P..../...../.....', 'P..~/..../..../~..~', 'P.../.~../..~./....',
  'P.../..../.~~./....', 'P...~/...../...../~...~', 'P..../..~../.....', 'P..../.~.~./...../~...~',
  'P~.../~..../....~/...~~', 'P~~../~~.../~..../.....', 'P.~../...../...../..~..', 'P...../..~~../......',
  'P~.~~/~...~/...../~...~/~~.~~', 'P...~/...../..~../...../~...~', 'P.~../...../~...~/...../..~..',
  'P.../..../~..~/..../....', 'P..~/..../.~../..../~..~', 'P.~../...../...../~...~/~~.~~',
  'P..~~~/....~~/~~..../~~~...', 'P....~/..~.../...~../~....~', 'P~..~~/....../~....~',
].map((shape) => shape.split('/'));

/** The most ways that there may be to place the queue in order, its last piece aside. */
const MOST_WIDTH = 2500;

interface Draft {
  chance: Chance;
  grid: Grid;
  board: string[];
  queue: Piece[];
  /** Where each piece of the queue is meant to go. */
  plan: number[];
  /** The cells that the solution plays on or through. */
  needed: Set<number>;
}

const tierBelow = (piece: Piece): Piece | undefined => {
  const ladder = laddersOf(FIRST_RULESET).find((pieces) => pieces.includes(piece));
  return ladder?.[ladder.indexOf(piece) - 1];
};

function put(draft: Draft, cell: number, piece: Piece): void {
  draft.board[cell] = piece;
  draft.needed.add(cell);
}

function playFirst(draft: Draft, piece: Piece, cell: number): void {
  draft.queue.unshift(piece);
  draft.plan.unshift(cell);
}

/** Takes back a move on `cell` that merged `links` times, or as many as there is room for. Gives how many. */
function takeBack(draft: Draft, cell: number, links: number): number {
  const { chance, grid, board } = draft;
  const freeBeside = (...cells: number[]): number[] =>
    chance.shuffled(cells.flatMap((at) => grid.neighbours[at]).filter((next) => board[next] === EMPTY));
  let piece = board[cell];
  let undone = 0;
  for (let lower; undone < links && (lower = tierBelow(piece)); undone++) {
    const [first] = freeBeside(cell);
    if (first === undefined) break;
    const second = [...freeBeside(first), ...freeBeside(cell)].filter((next) => next !== first);
    if (second.length === 0) break;
    piece = lower;
    put(draft, first, piece);
    put(draft, second[links - undone > 1 ? 0 : chance.below(second.length)], piece);
  }
  board[cell] = EMPTY;
  playFirst(draft, piece === 'g' ? 'c' : piece, cell);
  return undone;
}

/** Sets the pieces that the solution ends with. */
function setEnding(draft: Draft, theme: Theme): Goal {
  const { chance, grid } = draft;
  const cells = chance.shuffled(grid.field);
  const set = (...pieces: Piece[]): void => pieces.forEach((piece, i) => put(draft, cells[i], piece));
  const tier = (lowest: number, span: number): Piece => `${lowest + chance.below(span)}`;
  if (theme === 'chain') {
    const middle = cells.find((cell) => grid.neighbours[cell].length === 4) ?? cells[0];
    put(draft, middle, tier(5, 2));
    return { kind: 'chain', links: takeBack(draft, middle, 3 + chance.below(2)) };
  }
  if (theme === 'trap') {
    set(...Array<Piece>(1 + chance.below(3)).fill('c'), tier(2, 2));
    return { kind: 'trap' };
  }
  if (theme === 'clear') {
    const leave = 1 + chance.below(3);
    set(...Array.from({ length: leave }, () => tier(5 - leave, 3)));
    return { kind: 'clear', leave };
  }
  const piece = theme === 'graves' ? chance.pick([...'sstl']) : theme === 'twins' ? tier(3, 3) : tier(4, 5);
  set(...Array<Piece>(theme === 'twins' ? 2 : 1).fill(piece));
  return { kind: 'build', piece, ...(theme === 'twins' && { count: 2 }) };
}

const lowPiece = (chance: Chance): Piece => chance.pick([...'11223']);

/** Takes back one move. A `trap` is mostly pieces that only take up room. */
function stepBack(draft: Draft, theme: Theme, tools: string): void {
  const { chance, grid, board, queue, needed } = draft;
  const has = (tool: Piece): boolean => tools.includes(tool) && !queue.includes(tool);
  const plants = grid.field.filter((cell) => !['c', 'x', EMPTY].includes(board[cell]));
  const played = [...needed].filter((cell) => board[cell] === EMPTY);
  if (has('b') && played.length > 0 && chance.below(3) === 0) {
    const cell = chance.pick(played);
    put(draft, cell, chance.pick(['x', lowPiece(chance), lowPiece(chance)]));
    playFirst(draft, 'b', cell);
  } else if (plants.length === 0 || (theme === 'trap' && chance.below(4) > 0)) {
    playFirst(draft, lowPiece(chance), chance.pick(grid.field));
  } else {
    const cell = chance.pick(plants);
    const links = takeBack(draft, cell, chance.pick('123g'.includes(board[cell]) ? [0, 0, 1] : [1, 1, 2]));
    if (links > 0 && has('r') && queue[0] !== 'c' && chance.below(2) === 0) queue[0] = 'r';
  }
}

/** Fills the cells that the solution does not need with decoys and stones, until only `room` cells are empty. */
function furnish({ chance, grid, board, needed }: Draft, goal: Goal, tools: string, room: number): void {
  for (const cell of grid.cellsOf(board, 'g')) if (chance.below(3) > 0) board[cell] = 'c';
  const spare = chance.shuffled(grid.field.filter((cell) => !needed.has(cell)));
  if (tools.includes('c') && spare.length > 0) board[spare.pop()!] = 'c';
  while (spare.length > 0 && grid.cellsOf(board, EMPTY).length > room)
    board[spare.pop()!] = goal.kind !== 'clear' && chance.below(3) > 0 ? lowPiece(chance) : 'x';
}

/** Playing the plan costs next to nothing, and spares most searches that would find nothing or be too wide. */
function planHolds(setup: Candidate, plan: readonly number[]): boolean {
  let game = setPuzzle({ id: 'draft', ...setup });
  let width = 1;
  for (const cell of plan) {
    if (game.steps !== 1) width *= placements(game).length;
    const played = play(game, { kind: 'place', cell });
    if (!played.ok) return false;
    game = played.game;
  }
  return game.over === 'solved' && width <= MOST_WIDTH;
}

/** `tools` are the bombs, rainbows and cats that it may use beside its theme. */
export function invent(chance: Chance, theme: Theme, steps: number, tools: string): Candidate | undefined {
  const shape = chance.pick(SHAPES);
  const board = [...shape.join('')];
  const grid = makeGrid(shape[0].length, shape.length, (cell) => board[cell] === EMPTY);
  const draft: Draft = { chance, grid, board, queue: [], plan: [], needed: new Set() };
  const { queue, plan } = draft;
  const goal = setEnding(draft, theme);
  while (queue.length < steps) stepBack(draft, theme, tools);
  furnish(draft, goal, tools, theme === 'trap' ? 4 + chance.below(4) : 2 + chance.below(4));
  const rows = shape.map((_, row) => board.slice(row * grid.columns, (row + 1) * grid.columns).join(''));
  // Cats do not walk backwards, so a trap has no plan to speak of.
  if (theme !== 'trap' && !planHolds({ rows, queue: queue.join(''), goal }, plan)) return undefined;

  // Two pieces out of order call for the plate, and one more piece leaves a step to spare.
  const swapped = chance.below(steps - 1);
  if (chance.below(3) > 0) queue.splice(swapped, 2, queue[swapped + 1], queue[swapped]);
  if (chance.below(4) > 0)
    queue.splice(chance.below(2) === 0 ? steps : chance.below(steps), 0, lowPiece(chance));
  return { rows, queue: queue.join(''), goal };
}

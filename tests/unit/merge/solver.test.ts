import { chanceFor } from '$lib/core/chance';
import { solve } from '$lib/merge/bot/solver';
import { PUZZLES, startPuzzle } from '$lib/merge/puzzles';
import { setPuzzle } from '$lib/merge/puzzles/setup';
import { meets } from '$lib/merge/rules/puzzle';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, legalMoves, PLATE_TAP } from './games';

const RUNS = 60;

/** The fewest steps that solve it, by playing every legal move with none of the solver's short cuts. */
function fewestSteps(start) {
  for (let games = [start]; games.length > 0;) {
    const positions = new Map();
    for (let game of games) {
      // A third tap on the plate only undoes the second.
      for (let taps = 0; taps <= 2 && !game.over; taps++) {
        const moves = legalMoves(game);
        for (const move of moves.filter(({ kind }) => kind === 'place')) {
          const next = after(game, move).game;
          if (next.over === 'solved') return next.turns;
          if (!next.over) positions.set([next.board, next.hand, next.draws].join(), next);
        }
        if (!moves.some(({ kind }) => kind === 'plate')) break;
        game = after(game, PLATE_TAP).game;
      }
    }
    games = [...positions.values()];
  }
  return Infinity;
}

function stepsOfSolver(start) {
  const moves = solve(start);
  if (!moves) return Infinity;
  const end = moves.reduce((game, move) => after(game, move).game, start);
  expect(end.over).toBe('solved');
  return end.turns;
}

const puzzle = (rows, queue, goal) => setPuzzle({ id: 'test', rows: rows.split('/'), queue, goal });
const build = (piece, count = 1) => ({ kind: 'build', piece, count });
const chain = (links) => ({ kind: 'chain', links });
const clear = (leave) => ({ kind: 'clear', leave });
const drawn = (marks, minLength, maxLength = minLength) =>
  fc.string({ unit: fc.constantFrom(...marks), minLength, maxLength });

test.each([
  ['building', '....11223x', '111223r', [build('3'), build('4'), build('2', 3), build('3', 2)]],
  ['chains', '....11223', '111223rb', [chain(1), chain(2), chain(3)]],
  ['clearing', '...1112x', '11122rb', [clear(1), clear(2), clear(3)]],
  ['trapping', '.....12cx', '1122cb', [{ kind: 'trap' }]],
  ['graves', '....1cgs', '1ccsb', [build('s'), build('s', 2), build('t'), chain(2), clear(2)]],
  ['many bombs', '......12', '12bbbr', [build('1'), build('2'), build('2', 2), chain(1), clear(0)]],
])('in %s the solver’s short cuts lose no solution, and no step', (_, squares, pieces, goals) => {
  const pars = new Set();
  const setups = [drawn(squares, 7), drawn(pieces, 2, 5), fc.constantFrom(...goals)];
  const property = fc.property(...setups, (board, queue, goal) => {
    const start = puzzle(`P${board.slice(0, 3)}/${board.slice(3)}`, queue, goal);
    fc.pre(!meets(start.ruleset, goal, start.board, []) && legalMoves(start).length > 0);
    const steps = stepsOfSolver(start);
    expect(steps).toBe(fewestSteps(start));
    pars.add(steps);
  });
  fc.assert(property, { seed: 1, numRuns: RUNS });
  expect([...pars]).toEqual(expect.arrayContaining([1, 2, 3, Infinity]));
});

test('a bomb that is dropped on an empty field brings the next piece a step nearer', () => {
  const start = puzzle('P1', 'bbb2', build('2'));
  expect([stepsOfSolver(start), fewestSteps(start)]).toEqual([2, 2]);
});

test('one stray move off each puzzle’s solution, the solver agrees with the plain search', () => {
  const verdicts = new Set();
  for (const { id } of PUZZLES) {
    let game = startPuzzle(id);
    for (const move of solve(game)) {
      const stray = after(game, chanceFor(1, id, game.log).pick(legalMoves(game))).game;
      // With more steps left the plain search is too slow.
      if (!stray.over && stray.steps <= 3) {
        const steps = stepsOfSolver(stray);
        expect(steps, `${id} after ${stray.log}`).toBe(fewestSteps(stray));
        verdicts.add(steps < Infinity);
      }
      game = after(game, move).game;
    }
  }
  expect(verdicts.size).toBe(2);
});

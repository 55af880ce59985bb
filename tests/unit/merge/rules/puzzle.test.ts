import { expect, test } from 'vitest';
import { hint, suggest } from '../../../../src/lib/merge/bot';
import { queueOf, setPuzzle } from '../../../../src/lib/merge/puzzles/setup';
import { refusalOf, startOf } from '../../../../src/lib/merge/rules';
import { after, PLATE_TAP, playOn } from '../games';

const puzzle = (rows, queue, goal = { kind: 'build', piece: '8' }) =>
  setPuzzle({ id: 'test', rows: rows.split('/'), queue, goal });

test.each([
  ['P11./....', '1', { kind: 'build', piece: '2' }, 3, 7],
  ['Pc../xx..', '1', { kind: 'trap' }, 2, 7],
  ['P11./x...', '1', { kind: 'clear', leave: 1 }, 3, 7],
  ['P11./..22', '1', { kind: 'chain', links: 2 }, 3, 4],
])('%s with %s meets %o on its last step, on one cell and not another', (rows, queue, goal, cell, miss) => {
  const start = puzzle(rows, queue, goal);
  expect(after(start, cell).game.over).toBe('solved');
  expect(after(start, miss).game.over).toBe('steps');
});

test('the queue is in view, and the plate gives up its piece when the queue runs out', () => {
  const start = puzzle('P.../....', '123');
  expect([start.hand, queueOf(start), start.steps]).toEqual(['1', ['2', '3'], 3]);
  const { game } = after(start, PLATE_TAP, 1, 2);
  expect([game.hand, game.board[0], queueOf(game)]).toEqual(['1', '.', []]);
  expect(refusalOf(game, PLATE_TAP)).toBe('lastPiece');
  expect(startOf(game)).toEqual(start);
});

test('a cat goes up, else left, else right, else down, and a lone rainbow is a sprout', () => {
  const catAfter = (rows) => after(puzzle(rows, '11'), 8).game.board.indexOf('c');
  expect(['P../.c./...', 'Px./.c./...', 'Px./xc./...', 'Px./xcx/...'].map(catAfter)).toEqual([1, 3, 5, 7]);
  expect(after(puzzle('P../...', 'r'), 1).game.board[1]).toBe('1');
});

test('bombs with nothing to use them on end the puzzle', () => {
  expect(after(puzzle('P1.', 'bbb'), 1, PLATE_TAP).game.over).toBe('steps');
});

test('a dropped bomb does not let the last piece be played twice', () => {
  const { game } = after(puzzle('P1.', 'bbb2'), PLATE_TAP, 1, 1, 1);
  expect([game.over, game.turns, game.steps]).toEqual(['steps', 3, 0]);
});

test('the bot follows the solver, and says when nothing solves', () => {
  const start = puzzle('P1./22x', '31', { kind: 'chain', links: 2 });
  expect(hint(start).reason).toBe('unsolvable');
  expect(playOn(puzzle('P11./..22', '41', { kind: 'chain', links: 2 }), suggest).over).toBe('solved');
});

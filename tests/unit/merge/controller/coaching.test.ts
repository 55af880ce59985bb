import { lessonsOn } from '$lib/merge/controller/coaching';
import { parsePosition } from '$lib/merge/rules';
import { expect, test } from 'vitest';

const BOARD = '....../.11x../....../....../.....x/....xc';

test.each([
  ['1', 'merge', 1],
  ['2', 'place', 1],
  ['r', 'rainbow', 1],
  ['b', 'bomb', 9],
  ['c', 'cat', 1],
])('with %s in hand the first lesson is %s, pointing at cell %i', (hand, name, cell) => {
  expect(lessonsOn(parsePosition(`${BOARD} ${hand} 9`, 1))[0]).toEqual([name, cell]);
});

test('the cat lesson points at the cell that would trap one, after the first lessons', () => {
  const game = parsePosition('....../....../....../....../.....x/.....c 1 9', 1);
  expect(lessonsOn(game)).toEqual([
    ['place', 1],
    ['cat', 34],
  ]);
});

test('a finished game teaches nothing', () => {
  expect(lessonsOn(parsePosition(`${BOARD} 1 0`, 1))).toEqual([]);
});

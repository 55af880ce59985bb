import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figuresFor } from '../../../../src/lib/merge/ui/board/figures';

const CELLS = [0, 1, 2, 3, 4, 5];

test('a cat that walks keeps its element, and so does a piece that stays', () => {
  const before = figuresFor(CELLS, [...'c1....'], []);
  const after = figuresFor(CELLS, [...'.1c..2'], before);
  expect(after.map(({ cell }) => cell)).toEqual([2, 1, 5]);
  expect(after.map(({ key }) => before.findIndex((figure) => figure.key === key))).toEqual([0, 1, -1]);
});

test('whatever came before, each piece is drawn once, by an element of its own', () => {
  const board = fc.array(fc.constantFrom('.', '1', '2', 'c'), { minLength: 6, maxLength: 6 });
  const property = fc.property(board, board, fc.subarray(CELLS), (last, next, cells) => {
    const figures = figuresFor(cells, next, figuresFor(CELLS, last, []));
    expect(figures.map(({ cell, piece }) => cell + piece).sort()).toEqual(
      cells.filter((cell) => next[cell] !== '.').map((cell) => cell + next[cell]),
    );
    expect(new Set(figures.map(({ key }) => key)).size).toBe(figures.length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

import 'fake-indexeddb/auto';
import en from '$lib/i18n/en/puzzles';
import zh from '$lib/i18n/zh/puzzles';
import { hint, suggest } from '$lib/merge/bot';
import { ATTEMPTS, SOLVED } from '$lib/merge/controller/puzzle-parts';
import { isOpen, nextPuzzle, standingOf } from '$lib/merge/controller/puzzle-progress';
import { PuzzleStore, saveAttempt } from '$lib/merge/controller/puzzle-store.svelte';
import { bookOf, BOOKS, puzzleById, PUZZLES, startPuzzle } from '$lib/merge/puzzles';
import { PURSE } from '$lib/save/part';
import { save } from '$lib/save/save.svelte';
import { buildingById } from '$lib/village/buildings';
import { BUILT } from '$lib/village/built';
import { beforeEach, expect, test, vi } from 'vitest';
import { greedySolves, randomShare } from '../../../scripts/puzzles/grade';
import { after, legalMoves, playOn } from './games';

const ids = PUZZLES.map(({ id }) => id);

/** Gives the moves that it made. */
function followHints(store) {
  const moves = [];
  while (!store.game.over) {
    moves.push(suggest(store.game));
    expect(store.play(moves.at(-1))).toBe(true);
  }
  return moves;
}

/** A plain search of every move, with none of the solver's short cuts. */
const canSolve = (game, mayTapPlate = 2) =>
  game.over
    ? game.over === 'solved'
    : legalMoves(game).some((move) =>
        move.kind === 'plate'
          ? mayTapPlate > 0 && canSolve(after(game, move).game, mayTapPlate - 1)
          : canSolve(after(game, move).game),
      );

beforeEach(async () => {
  save.change((draft) => void (draft.parts = {}));
  // A write left open through a long search would time out.
  await vi.waitUntil(() => !save.unsaved, { interval: 1, timeout: 5000 });
});

test('there are five books of twelve, and the village opens all but the first', () => {
  expect(BOOKS.map(({ puzzles }) => puzzles.length)).toEqual([12, 12, 12, 12, 12]);
  expect(BOOKS.map(isOpen)).toEqual([true, false, false, false, false]);
  save.change((draft) =>
    draft.set(
      BUILT,
      BOOKS.slice(1).map(({ opensWith }) => buildingById(opensWith).id),
    ),
  );
  expect(BOOKS.every(isOpen)).toBe(true);
});

test('each has an id, a board and a name of its own, and the first book has a lesson for each', () => {
  const distinct = (values) => new Set(values).size;
  expect([distinct(ids), distinct(PUZZLES.map(({ rows }) => rows.join()))]).toEqual([60, 60]);
  for (const { names, lessons } of [en, zh]) {
    expect(Object.keys(names)).toEqual(ids);
    expect(distinct(Object.values(names))).toBe(60);
    expect(Object.keys(lessons)).toEqual(ids.slice(0, 12));
  }
  expect(() => startPuzzle('moon')).toThrow('"moon"');
});

test.each(ids)('%s is solved at par by following `suggest`, and pays once', (id) => {
  const puzzle = puzzleById(id);
  const store = new PuzzleStore(puzzle);
  const { coins } = bookOf(puzzle);
  const moves = followHints(store);
  expect([store.game.over, store.game.turns, standingOf(puzzle)]).toEqual(['solved', puzzle.par, 'atPar']);
  expect([store.paid, save.read(PURSE)]).toEqual([coins, coins]);

  store.undo();
  store.play(moves.at(-1));
  store.restart();
  moves.forEach((move) => store.play(move));
  expect([store.game.over, store.paid, save.read(PURSE)]).toEqual(['solved', 0, coins]);
});

test.each(ids.slice(-15))('%s defeats greedy merging, and random play 99 times in 100', (id) => {
  expect(greedySolves(startPuzzle(id))).toBe(false);
  expect(randomShare(startPuzzle(id), 2000)).toBeLessThanOrEqual(0.01);
});

test('greedy and random players do solve the first puzzle', () => {
  expect(greedySolves(startPuzzle('three'))).toBe(true);
  expect(randomShare(startPuzzle('three'), 200)).toBeGreaterThan(0.3);
});

test('after any first move in the short puzzles, the hint leads to the goal or rightly says that nothing does', () => {
  const starts = ids.map(startPuzzle).filter(({ steps }) => steps <= 3);
  const games = starts.flatMap((start) => legalMoves(start).map((move) => after(start, move).game));
  const verdicts = games
    .filter(({ over }) => !over)
    .map((game) => {
      const solvable = canSolve(game);
      expect(hint(game).reason).toBe(solvable ? 'solves' : 'unsolvable');
      expect(playOn(game, suggest).over === 'solved').toBe(solvable);
      return solvable;
    });
  expect(new Set(verdicts).size).toBe(2);
});

test('a tab that is behind neither moves nor pays', () => {
  const [first] = PUZZLES;
  const solved = playOn(startPuzzle(first.id), suggest);
  expect([1, 2].map(() => save.change(saveAttempt(first, '', solved)))).toEqual([true, false]);
  expect(save.read(PURSE)).toBe(bookOf(first).coins);
});

test('saved moves that break the rules give way to a fresh board', () => {
  save.change((draft) => draft.set(ATTEMPTS, { landing: { log: '???', paid: 0 } }));
  const store = new PuzzleStore(puzzleById('landing'));
  expect(store.game).toEqual(startPuzzle('landing'));
  followHints(store);
  expect(store.game.over).toBe('solved');
});

test('the next puzzle comes round to those that were skipped, and never to a shut book', () => {
  const solve = (solved) =>
    save.change((draft) => draft.set(SOLVED, Object.fromEntries(solved.map((id) => [id, 9]))));
  solve(ids.slice(1, 11));
  expect([nextPuzzle(PUZZLES[3]), nextPuzzle(PUZZLES[11])]).toEqual([PUZZLES[11], PUZZLES[0]]);
  expect(standingOf(PUZZLES[1])).toBe('solved');
  solve(ids.slice(0, 12));
  expect(nextPuzzle()).toBeUndefined();
});

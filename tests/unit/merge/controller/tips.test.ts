import { tipsOn } from '$lib/merge/controller/tips';
import { parsePosition, refusalOf, rulesetOf, tapOn } from '$lib/merge/rules';
import { expect, test } from 'vitest';
import { anyGameOf, EVERY_RULESET, forAll } from '../games';

const rings = (game) => tipsOn(game).map(({ id, cell }) => [id, cell]);

const BOARD = '....../.11x../....../....../.....x/....xc';

test.each([
  ['1', 'merge', 1],
  ['2', 'place', 1],
  ['r', 'rainbow', 1],
  ['b', 'bomb', 9],
  ['c', 'cat', 1],
])('with %s in hand the first tip is %s, pointing at cell %i', (hand, name, cell) => {
  expect(rings(parsePosition(`${BOARD} ${hand} 9`, 1))[0]).toEqual([name, cell]);
});

test('the cat tip points at the cell that would trap one, after the first tips', () => {
  const game = parsePosition('....../....../....../....../.....x/.....c 1 9', 1);
  expect(rings(game)).toEqual([
    ['place', 1],
    ['cat', 34],
  ]);
});

test('a finished game teaches nothing', () => {
  expect(rings(parsePosition(`${BOARD} 1 0`, 1))).toEqual([]);
});

test('with no cat to trap, the cat tip rings a free cell beside one', () => {
  const game = { ...parsePosition('....../....../....../....../....../.....c 1 9', 1), turns: 9 };
  expect(rings(game).find(([id]) => id === 'cat')).toEqual(['cat', 29]);
});

test('what coins are for is told last, once a game is under way', () => {
  const game = parsePosition('....../....../....../....../....../.....c 1 9', 1);
  expect(rings({ ...game, turns: 19 })).not.toContainEqual(['coins', undefined]);
  expect(rings({ ...game, turns: 20 }).at(-1)).toEqual(['coins', undefined]);
});

test.each(EVERY_RULESET)('in $id, every tip rings a cell that can be tapped', (rules) => {
  forAll(anyGameOf(rules), (game) => {
    // A count, an order or a stone is not for tapping, so its land's tip has no ring. Nor is the purse.
    const ringed = tipsOn(game).filter(({ about }) =>
      about === 'land' ? rules.boat || game.leaps : about !== 'coins',
    );
    for (const { cell } of ringed) expect(refusalOf(game, tapOn(rulesetOf(game), cell))).toBeNull();
  });
});

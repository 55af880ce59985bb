import { expect, test } from 'vitest';
import { chanceFor } from '$lib/core/chance';

const firstDraws = (chance) => Array.from({ length: 5 }, () => chance.below(1000));

test('a stream never changes, as saved games and links replay it', () => {
  expect(firstDraws(chanceFor(1, 'draw', 0))).toMatchInlineSnapshot(`
    [
      903,
      762,
      424,
      802,
      458,
    ]
  `);
});

test('labels name different streams', () => {
  expect(firstDraws(chanceFor(1, 'draw'))).not.toEqual(firstDraws(chanceFor(1, 'walk')));
});

test('the first draws of neighbouring streams follow the weights', () => {
  const odds = Object.entries({ common: 74, rare: 25, rarest: 1, never: 0 });
  const counts = { common: 0, rare: 0, rarest: 0, never: 0 };
  for (let n = 0; n < 20_000; n++) counts[chanceFor(7, n).weighted(odds)]++;
  for (const [name, weight] of odds) expect(counts[name] / 200).toBeCloseTo(weight, 0);
});

test('a shuffle keeps every item', () => {
  const items = [1, 2, 3, 4, 5, 6, 7, 8];
  const shuffled = chanceFor(3).shuffled(items);
  expect(shuffled).not.toEqual(items);
  expect(shuffled.sort()).toEqual(items);
});

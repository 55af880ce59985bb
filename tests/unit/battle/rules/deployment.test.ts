import { expect, test } from 'vitest';
import {
  ARENA,
  lineUpRefusal,
  nearestSpot,
  placementRefusal,
  prospectsOf,
} from '../../../../src/lib/battle/rules';
import { times, unit } from '../../../fixtures/battle-armies';

const arena = {
  ...ARENA,
  terrain: {
    rocks: [{ x: -100, y: 100, radius: 30 }],
    grounds: [{ element: 'fire', x: 0, y: 100, radius: 40 }],
  },
};
const army = [unit('water', 0, 100, 100)];
const bagua = (bagua) => ({ kind: 'bagua', bagua });

test.each([
  [unit('fire', 0, 166, 14), null],
  [unit('fire', 0, 167, 14), 'outside'],
  [unit('fire', 0, 0, 13), 'outside'],
  [unit('fire', 0, 0, -100), 'outside'],
  [unit('fire', 0, 0, 267), 'outside'],
  [unit('fire', 0, 0.5, 100), 'outside'],
  [unit('fire', 0, NaN, 100), 'outside'],
  [unit('fire', 1, 0, -14), null],
  [unit('fire', 0, 72, 100), null],
  [unit('fire', 0, 73, 100), 'onUnit'],
  [unit('fire', 0, -56, 100), null],
  [unit('fire', 0, -57, 100), 'onRock'],
  [unit('water', 0, 0, 100), 'tooDear'],
])('placing %o is refused as %s', (placement, reason) => {
  expect(placementRefusal(placement, army, arena, bagua(550))).toBe(reason);
});

test('a count is the most that a side may place', () => {
  const refusal = (count) => placementRefusal(unit('wood', 0, 0, 100), army, arena, { kind: 'count', count });
  expect([refusal(1), refusal(2)]).toEqual(['tooMany', null]);
});

test.each([
  [army, null],
  [[], 'empty'],
  [[...army, ...army], 'onUnit'],
  [[...army, unit('wood', 0, 0, 50)], 'tooDear'],
  [[unit('wood', 1, 0, -50)], 'outside'],
  [[unit('wood', 0, 0, 50, true)], 'tooMany'],
  [times(41, () => army[0]), 'tooMany'],
])('line-up %# is refused for its own reason', (lineUp, reason) => {
  expect(lineUpRefusal(lineUp, 0, arena, bagua(300))).toBe(reason);
});

test('a touch is rounded to a whole spot inside the half', () => {
  expect(nearestSpot({ x: -0.2, y: 99.6 }, 0, ARENA)).toEqual({ x: 0, y: 100 });
  expect(nearestSpot({ x: -500, y: 500 }, 1, ARENA)).toEqual({ x: -166, y: -14 });
});

test('prospects name the foes overcome, the nearest feeder, the allies fed and the ground', () => {
  const units = [
    unit('metal', 1, 0, -100),
    unit('wood', 0, 80, 100),
    unit('wood', 0, 40, 100),
    unit('earth', 0, 0, 190),
    unit('earth', 0, 30, 190),
    unit('metal', 0, 0, 50),
  ];
  expect(prospectsOf(unit('fire', 0, 0, 100), units)).toEqual({
    overcomes: [0],
    feeder: 2,
    feeds: [3],
  });
  expect(prospectsOf(unit('wood', 0, 0, 100), units)).toEqual({
    overcomes: [],
    feeder: -1,
    feeds: [],
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldFor, randomArmy } from '../../../../src/lib/battle/bot/armies';
import {
  ARENA,
  ELEMENT_ORDER,
  mirrored,
  SANDBOX_ARENA,
  simulate,
  startFight,
} from '../../../../src/lib/battle/rules';
import { chanceFor } from '../../../../src/lib/core/chance';
import { run, unit } from '../../../fixtures/battle-armies';

const ROCKY = {
  ...ARENA,
  terrain: {
    rocks: [{ x: 0, y: 0, radius: 30 }, ...[-120, 120].map((y) => ({ x: 90, y, radius: 30 }))],
    grounds: [{ element: 'fire', x: -100, y: 0, radius: 60 }],
  },
};
const arenas = fc.constantFrom(ARENA, ROCKY);

/** On a coarse lattice, where equal distances are common. */
const armies = fc
  .uniqueArray(
    fc.tuple(
      fc.integer({ min: -5, max: 5 }),
      fc.integer({ min: 1, max: 8 }),
      fc.constantFrom(...ELEMENT_ORDER),
      fc.nat(11),
    ),
    { minLength: 1, maxLength: 12, selector: ([x, y]) => `${x},${y}` },
  )
  .map((spots) => spots.map(([x, y, element, roll]) => unit(element, 0, 30 * x, 30 * y, roll === 5)));

function ending(...start) {
  const fight = startFight(...start);
  run(fight);
  const { outcome, x, y, health, dealt, taken } = fight;
  return { outcome, x, y, health, dealt, taken };
}

test('a mirrored fight is a draw', () => {
  const property = fc.property(armies, arenas, (army, arena) => {
    expect(simulate([...army, ...mirrored(army).reverse()], arena).winner).toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('neither the order of the placements nor the side that an army takes changes a fight', () => {
  const property = fc.property(armies, armies, arenas, (lower, upper, arena) => {
    const placements = [...lower, ...mirrored(upper)];
    const outcome = simulate(placements, arena);
    expect(simulate(placements.toReversed(), arena)).toEqual(outcome);
    expect(simulate(mirrored(placements), arena).health.reverse()).toEqual(outcome.health);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test('the grid gives the same fight as testing all pairs', () => {
  const property = fc.property(armies, armies, arenas, (lower, upper, arena) => {
    const placements = [...lower, ...mirrored(upper)];
    expect(ending(placements, arena, 48)).toEqual(ending(placements, arena, Infinity));
  });
  fc.assert(property, { seed: 3, numRuns: 40 });

  const hosts = [0, 1].flatMap((side) =>
    randomArmy(chanceFor(side), { ...fieldFor(side, SANDBOX_ARENA, { kind: 'sandbox' }), units: 120 }),
  );
  expect(ending(hosts, SANDBOX_ARENA)).toEqual(ending(hosts, SANDBOX_ARENA, Infinity));
});

test('the rules use only arithmetic that every engine rounds alike', () => {
  const folder = 'src/lib/battle/rules/';
  const source = readdirSync(folder)
    .map((file) => readFileSync(folder + file, 'utf8'))
    .join('\n');
  const code = source.replace(/\/\*[^]*?\*\//g, '');
  expect(new Set(code.match(/Math\.\w+|\*\*/g))).toEqual(
    new Set(['Math.sqrt', 'Math.floor', 'Math.abs', 'Math.min', 'Math.max']),
  );
});

test('the totals agree with the units, and everyone stays on the floor', () => {
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const property = fc.property(armies, armies, arenas, (lower, upper, arena) => {
    const { outcome, x, y, health, dealt, taken } = ending([...lower, ...mirrored(upper)], arena);
    const bySide = (values) => [sum(values.subarray(0, lower.length)), sum(values.subarray(lower.length))];
    expect(bySide(health)).toEqual(outcome.health);
    expect(bySide(dealt)).toEqual(bySide(taken).reverse());
    expect(x.every((at) => Math.abs(at) <= 166) && y.every((at) => Math.abs(at) <= 266)).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test.each([
  unit('air', 0, 0, 50),
  unit('fire', 2, 0, 50),
  unit('fire', 0, NaN, 50),
  unit('fire', 0, 0, Infinity),
])('a placement that makes no sense is refused by its number: %o', (placement) =>
  expect(() => simulate([unit('fire', 1, 0, -50), placement])).toThrow(/^Placement 1 needs/),
);

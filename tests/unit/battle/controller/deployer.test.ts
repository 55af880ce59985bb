import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_RULESET } from '../../../../src/lib/battle/content';
import { Deployer } from '../../../../src/lib/battle/controller/deployer.svelte';
import { excessOf, zoneOf } from '../../../../src/lib/battle/controller/deploying';
import { ARENA, arenaFor, ELEMENT_ORDER, lineUpRefusal } from '../../../../src/lib/battle/rules';
import { unit } from '../../../fixtures/battle-armies';
import { DRUMMER, TEST_RULESET } from '../../../fixtures/battle-ruleset';

const REACH = 22;
const kind = (id) => FIRST_RULESET.kinds.find((kind) => kind.id === id);

function table({
  ruleset = FIRST_RULESET,
  army = [],
  limit = { kind: 'bagua', bagua: 1000 },
  side = 0,
  foes = [],
  terrain,
} = {}) {
  const context = { ruleset, side, limit, foes, arena: { ...arenaFor(limit), terrain } };
  const changes = [];
  const hand = new Deployer({
    context: () => context,
    army: () => changes.at(-1) ?? army,
    onchange: (next) => changes.push(next),
    onevent() {},
  });
  function touch([x, y], ...path) {
    hand.press({ x, y }, REACH);
    for (const [x, y] of path) hand.slide({ x, y });
    hand.lift();
  }
  return { hand, touch, changes, context };
}

test('a name shows its card, a second tap puts it away, and the element stays chosen after placing', () => {
  const { hand, touch } = table();
  hand.choose(kind('fire'));
  expect(hand.cardOpen).toBe(true);
  hand.choose(kind('fire'));
  expect(hand.cardOpen).toBe(false);
  touch([0.4, 100.4]);
  touch([175, 3]);
  expect(hand.army).toEqual([unit('fire', 0, 0, 100), unit('fire', 0, 166, 14)]);
});

test.each([
  ['outside', 'wood', [0, -5]],
  ['onUnit', 'wood', [25, 100]],
  ['onRock', 'wood', [100, 200]],
  ['tooDear', 'water', [-100, 100]],
  ['noElement', undefined, [-100, 100]],
])('a tap refused as %s changes nothing', (refusal, element, spot) => {
  const { hand, touch, changes } = table({
    army: [unit('water', 0, 0, 100)],
    limit: { kind: 'bagua', bagua: 500 },
    terrain: { rocks: [{ x: 100, y: 200, radius: 30 }] },
  });
  if (element) hand.choose(kind(element));
  touch(spot);
  expect([hand.refusal, changes]).toEqual([refusal, []]);
});

test('a touch picks the nearest unit within reach, unless the chosen element fits there', () => {
  const { hand } = table({ army: [unit('wood', 0, 0, 100), unit('wood', 0, 70, 100)] });
  const pick = (x) => (hand.press({ x, y: 100 }, 40), hand.picked);
  expect([pick(30), pick(40), pick(-41)]).toEqual([0, 1, -1]);
  hand.choose(kind('fire'));
  expect([pick(30), pick(27)]).toEqual([-1, 0]);
});

test('a dragged unit keeps its grip, stops at the middle line, and goes home if it lands on another', () => {
  const { hand, touch } = table({ army: [unit('wood', 0, 0, 100), unit('fire', 0, 100, 100)] });
  touch([5, 90], [55, 190]);
  expect(hand.army[0]).toEqual(unit('wood', 0, 50, 200));
  touch([50, 200], [50, -100]);
  expect(hand.army[0]).toEqual(unit('wood', 0, 50, 14));
  touch([50, 14], [95, 100]);
  expect([hand.refusal, hand.army[0]]).toEqual(['onUnit', unit('wood', 0, 50, 14)]);
});

test('a trembling tap picks a unit without moving it, and it can then be taken back', () => {
  const { hand, touch, changes } = table({ army: [unit('wood', 0, 0, 100)] });
  touch([0, 100], [3, 103]);
  hand.takeBack();
  expect(changes).toEqual([[]]);
});

test('sliding off the floor cancels', () => {
  const { hand, touch, changes } = table();
  hand.choose(kind('wood'));
  touch([0, 200], [0, 300]);
  expect([hand.refusal, changes]).toEqual([undefined, []]);
});

test('a sandbox drag lays a rank as one change, and stops at 250 units', () => {
  const { hand, touch, changes } = table({ limit: { kind: 'sandbox' } });
  hand.choose(kind('wood'));
  touch([-140, 20], [140, 20]);
  expect(changes.map((army) => army.length)).toEqual([11]);
  for (let y = 60; y < 560; y += 40) touch([-340, y], [340, y]);
  expect([hand.army.length, hand.refusal]).toEqual([250, 'tooMany']);
});

test('a line-up that is too dear has its last units marked, and may be moved but not sent to fight', () => {
  const army = [unit('water', 0, 0, 100), unit('wood', 0, 50, 100), unit('wood', 0, 100, 100)];
  const { hand, touch, context } = table({ army, limit: { kind: 'bagua', bagua: 350 } });
  expect(excessOf(army, context)).toEqual(army.slice(1));
  touch([0, 100], [0, 200]);
  expect([hand.army[0].y, hand.confirm(), hand.refusal]).toEqual([200, false, 'overBudget']);
  hand.takeBack(0);
  expect(hand.confirm()).toBe(true);
});

test('no touches make a line-up that the rules refuse', () => {
  const point = fc.tuple(
    fc.double({ min: -400, max: 400, noNaN: true }),
    fc.integer({ min: -320, max: 320 }),
  );
  const move = fc.tuple(fc.constantFrom(...ELEMENT_ORDER), fc.array(point, { minLength: 1, maxLength: 3 }));
  const limit = fc.constantFrom(
    { kind: 'count', count: 3 },
    { kind: 'bagua', bagua: 700 },
    { kind: 'sandbox' },
  );
  fc.assert(
    fc.property(fc.constantFrom(0, 1), limit, fc.array(move, { minLength: 20 }), (side, limit, moves) => {
      const { hand, touch, changes, context } = table({
        side,
        limit,
        terrain: { rocks: [{ x: 0, y: 0, radius: 60 }] },
      });
      for (const [element, path] of moves) {
        hand.choose(kind(element));
        touch(...path);
      }
      for (const army of changes) expect(lineUpRefusal(army, side, context.arena, limit)).toBeNull();
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('with a kind chosen, a tap on a foe asks about it, and a tap beside it is refused', () => {
  const foes = [unit('fire', 1, 0, -20)];
  const { hand, touch, changes } = table({ foes });
  hand.choose(kind('wood'));
  touch([5, -25]);
  expect([hand.inspected, hand.refusal, hand.chosen]).toEqual([foes[0], undefined, kind('wood')]);
  touch([100, -25]);
  expect([hand.inspected, hand.refusal]).toEqual([undefined, 'outside']);
  touch([0, 1]);
  expect(changes).toEqual([[unit('wood', 0, 0, 14)]]);
});

test('a second thumb taps while the first is still down, but not while it drags', () => {
  const { hand } = table();
  hand.choose(kind('wood'));
  hand.press({ x: -100, y: 100 }, REACH);
  hand.tapAside({ x: 100, y: 100 }, REACH);
  hand.lift();
  expect(hand.army.map(({ x }) => x)).toEqual([100, -100]);
  hand.press({ x: 100, y: 100 }, REACH);
  hand.slide({ x: 100, y: 200 });
  hand.tapAside({ x: 0, y: 100 }, REACH);
  hand.lift();
  expect(hand.army).toEqual([unit('wood', 0, 100, 200), unit('wood', 0, -100, 100)]);
});

test('any kind of the ruleset is placed and moved under its own name, size and cost', () => {
  const { hand, touch } = table({ ruleset: TEST_RULESET, limit: { kind: 'bagua', bagua: 600 } });
  hand.choose(DRUMMER);
  touch([0, 100]);
  touch([34, 100]);
  expect(hand.refusal).toBe('onUnit');
  touch([36, 100]);
  touch([-100, 100]);
  expect(hand.refusal).toBe('tooDear');
  touch([0, 100], [0, 200]);
  expect(hand.army[0]).toEqual({ ...unit('earth', 0, 0, 200), kind: 'drummer' });
});

test('zones count from the left and from the middle line, on both halves', () => {
  expect(zoneOf({ x: -166, y: 14 }, ARENA)).toEqual([0, 0]);
  expect(zoneOf({ x: 0, y: -140 }, ARENA)).toEqual([1, 1]);
  expect(zoneOf({ x: 180, y: 280 }, ARENA)).toEqual([2, 2]);
});

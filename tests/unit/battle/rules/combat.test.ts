import { describe, expect, test } from 'vitest';
import {
  counterOf,
  ELEMENT_ORDER,
  ELEMENTS,
  feederOf,
  NOBODY,
  RULES,
  startFight,
  STATE,
  ARENA,
  simulate,
} from '../../../../src/lib/battle/rules';
import { run, unit } from '../../../fixtures/battle-armies';

const duel = (lower, upper, ...others) =>
  startFight([unit(lower, 0, 0, 25), unit(upper, 1, 0, -25), ...others]);
const hitsBy = (events, attacker) => events.filter(({ kind, unit }) => unit === attacker && kind !== 'death');

test('the two cycles run as the classics tell them', () => {
  const cycle = (next) =>
    ELEMENT_ORDER.reduce((path) => [...path, ELEMENTS[path.at(-1)][next]], ['wood']).join(' ');
  expect(cycle('feeds')).toBe('wood fire earth metal water wood');
  expect(cycle('overcomes')).toBe('wood earth water fire metal wood');
  for (const element of ELEMENT_ORDER) {
    expect(ELEMENTS[feederOf(element)].feeds).toBe(element);
    expect(ELEMENTS[counterOf(element)].overcomes).toBe(element);
  }
});

describe('a hit', () => {
  test.each([
    ['metal', 'overcome', 75],
    ['water', 'hit', 37.5],
    ['wood', 'hit', 60],
    ['earth', 'hit', 50],
    ['fire', 'hit', 50],
  ])('of fire on %s is a %s for %d', (victim, kind, amount) => {
    const fight = duel('fire', victim);
    expect(hitsBy(run(fight, 15), 0)).toEqual([{ tick: 15, kind, unit: 0, other: 1, amount }]);
    expect(fight.health[1]).toBe(ELEMENTS[victim].health - amount);
  });

  test('comes every 15 ticks, and is counted down to', () => {
    const fight = duel('fire', 'fire');
    expect(hitsBy(run(fight, 50), 0).map(({ tick }) => tick)).toEqual([15, 30, 45]);
    expect(fight.nextHit[0]).toBe(10);
  });

  test('gives other foes in range a tenth, and no effect', () => {
    const fight = startFight([
      unit('wood', 0, 0, 25),
      unit('wood', 1, 0, -25),
      unit('earth', 1, 40, -25),
      unit('wood', 1, 0, -200),
    ]);
    run(fight, 15);
    expect(fight.taken[2]).toBeCloseTo(18 * 1.5 * 0.1, 2);
    expect(fight.taken[3]).toBe(0);
    expect([...fight.slowed.subarray(1)]).toEqual([45, 0, 0]);
  });

  test.each(ELEMENT_ORDER.flatMap((a) => ELEMENT_ORDER.map((b) => [a, b])))(
    'of %s on %s has only its own effect',
    (a, b) => {
      const fight = duel(a, b);
      run(fight, 30);
      expect(fight.slowed[1]).toBe(a === 'wood' ? 45 : 0);
      expect(fight.weakened[1]).toBe(
        ['metal wood', 'earth water', 'earth fire'].includes(`${a} ${b}`) ? 45 : 0,
      );
    },
  );

  test.each([
    ['wood', 'slowed'],
    ['earth', 'weakened'],
  ])('of %s leaves its victim %s for 45 ticks', (attacker, effect) => {
    const fight = duel(attacker, 'fire');
    run(fight, 15);
    fight.frozen[0] = 100;
    run(fight, 44);
    expect(fight[effect][1]).toBe(1);
    run(fight, 1);
    expect(fight[effect][1]).toBe(0);
  });

  test('is ×0.8 from a weakened unit', () => {
    expect(hitsBy(run(duel('fire', 'earth'), 45), 0).map(({ amount }) => amount)).toEqual([50, 40, 40]);
  });
});

describe('feeding', () => {
  test('makes a unit hit ×1.3 and heal 0.5% a second', () => {
    const fight = duel('fire', 'fire', unit('wood', 0, 0, 110));
    expect(hitsBy(run(fight, 15), 0)[0].amount).toBe(65);
    const wounded = fight.health[0];
    run(fight, 10);
    expect(fight.health[0] - wounded).toBeCloseTo((1500 * 0.005) / 3, 2);
  });

  test.each([
    ['an ally at 90', unit('wood', 0, 90, 25), 2],
    ['an ally at 91', unit('wood', 0, 91, 25), NOBODY],
    ['a foe', unit('wood', 1, 40, -25), NOBODY],
    ['the element that it feeds', unit('earth', 0, 40, 25), NOBODY],
  ])('by %s', (_, other, feeder) => {
    const fight = duel('fire', 'fire', other);
    run(fight, 1);
    expect(fight.feeder[0]).toBe(feeder);
  });
});

test('ground favours its own element, on either side, until 12 s after it leaves', () => {
  const grounds = [{ element: 'fire', x: 0, y: 0, radius: 60 }];
  const arena = { ...ARENA, terrain: { grounds } };
  const fight = startFight([unit('metal', 0, 0, 25), unit('fire', 1, 0, -25)], arena);
  expect(run(fight, 15).map(({ amount }) => amount)).toEqual([21 * 0.75, 75 * 1.6]);
  grounds[0].x = 150;
  run(fight, RULES.favourLasts - 200);
  expect(fight.favoured[1]).toBe(199);
});

test('after 22 s hits grow and healing stops', () => {
  const fight = duel('earth', 'earth', unit('fire', 0, 60, 60));
  // The feeder is held still and the foe given more health, so that the duel lasts.
  fight.frozen[2] = RULES.timeLimit;
  fight.health[1] = fight.maxHealth[1] = 3000;
  expect(run(fight, 675).filter(({ kind }) => kind === 'rage')).toMatchObject([{ tick: 660 }]);
  const wounded = fight.health[0];
  run(fight, 14);
  expect([fight.feeder[0], fight.health[0]]).toEqual([2, wounded]);
  expect(hitsBy(run(fight, 1), 1)[0].amount).toBeCloseTo(27 * (1 + (0.35 * 29) / 30), 2);
});

describe('the end', () => {
  test('comes when a side has nobody left, and nothing happens after it', () => {
    const fight = duel('water', 'fire');
    expect(run(fight).at(-1)).toMatchObject({ kind: 'death', unit: 1, tick: 270 });
    expect(fight.outcome).toEqual({ winner: 0, ticks: 270, health: [1500 - 18 * 37.5, 0] });
    expect(fight.state[1]).toBe(STATE.dead);
    expect([fight.dealt[1], fight.taken[0]]).toEqual([18 * 37.5, 18 * 37.5]);
  });

  test('at 60 s goes to the larger share of health', () => {
    const farApart = () =>
      startFight([unit('wood', 0, 0, 4000), unit('earth', 1, 0, -4000)], { width: 360, height: 9000 });
    const [even, uneven] = [farApart(), farApart()];
    uneven.health[1] -= 1;
    [even, uneven].forEach((fight) => run(fight));
    expect(even.outcome).toMatchObject({ winner: null, ticks: 1800 });
    expect(uneven.outcome).toMatchObject({ winner: 0, health: [800, 1499] });
  });

  test('is at once when a side is empty', () => {
    expect(simulate([])).toMatchObject({ winner: null, ticks: 0 });
    expect(simulate([unit('wood', 1, 0, -50)])).toMatchObject({ winner: 1, ticks: 0 });
  });
});

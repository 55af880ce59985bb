import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ARENA, distance, startFight, STATE } from '../../../../src/lib/battle/rules';
import { run, unit } from '../../../fixtures/battle-armies';

const at = (fight, i) => ({ x: fight.x[i], y: fight.y[i] });

function firstTarget(...placements) {
  const fight = startFight(placements);
  run(fight, 1);
  return placements[fight.target[0]];
}

describe('a target', () => {
  test.each([
    ['wood', 'water'],
    ['earth', 'water'],
    ['fire', 'wood'],
    ['water', 'fire'],
  ])('of %s is %s, at up to twice the distance', (hunter, prey) => {
    const near = unit('metal', 1, 0, -100);
    expect(firstTarget(unit(hunter, 0, 0, 20), near, unit(prey, 1, 0, -219)).element).toBe(prey);
    expect(firstTarget(unit(hunter, 0, 0, 20), near, unit(prey, 1, 0, -221))).toBe(near);
  });

  test('of metal is the foe nearest a water beside it, or else its own nearest', () => {
    const foes = [unit('earth', 1, -60, -100), unit('earth', 1, 100, -100)];
    expect(firstTarget(unit('metal', 0, 0, 100), unit('water', 0, 90, 100), ...foes)).toBe(foes[1]);
    expect(firstTarget(unit('metal', 0, 0, 100), unit('water', 0, 91, 100), ...foes)).toBe(foes[0]);
  });

  test('is looked for again every 10 ticks, and at once when it dies', () => {
    const fight = startFight([unit('fire', 0, 0, 200), unit('earth', 1, 0, -100), unit('earth', 1, 0, -200)]);
    const targetAfter = (ticks) => (run(fight, ticks), fight.target[0]);
    expect(targetAfter(1)).toBe(1);
    fight.y[2] = 0;
    expect([targetAfter(9), targetAfter(1)]).toEqual([1, 2]);
    fight.health[2] = 0;
    expect(targetAfter(2)).toBe(1);
  });

  test('is kept while attacking, even when prey comes close', () => {
    const fight = startFight([unit('water', 0, 0, 25), unit('earth', 1, 0, -25), unit('fire', 1, 0, 200)]);
    run(fight, 150);
    expect(distance(at(fight, 0), at(fight, 2))).toBeLessThan(62);
    expect(fight.target[0]).toBe(1);
  });
});

test('a walker reaches top speed in 8 ticks, and ×0.6 of it when slowed', () => {
  const fight = startFight([unit('fire', 0, 0, 250), unit('fire', 1, 0, -250)]);
  const speeds = Array.from({ length: 10 }, () => (run(fight, 1), -fight.vy[0]));
  expect(speeds).toEqual(
    [0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2, 2].map((speed) => expect.closeTo(speed, 9)),
  );
  fight.slowed[0] = 45;
  run(fight, 10);
  expect(fight.vy[0]).toBeCloseTo(-1.2);
});

test('an attacker walks again only past its range and 8', () => {
  const fight = startFight([unit('fire', 0, 0, 25), unit('wood', 1, 0, -25)]);
  const stateAt = (gap) => ((fight.y[0] = gap - 25), run(fight, 1), fight.state[0]);
  expect([50, 63, 64, 63].map(stateAt)).toEqual([
    STATE.attacking,
    STATE.attacking,
    STATE.walking,
    STATE.walking,
  ]);
});

test('two units that touch while closing swap velocities', () => {
  const fight = startFight([unit('fire', 0, -13, 25), unit('fire', 0, 13, 25), unit('fire', 1, 0, -25)]);
  fight.vx.set([2.25, -1.25]);
  run(fight, 1);
  expect([fight.vx[0], fight.vx[1]]).toEqual([-1, 2]);
});

test('a unit that touches several takes the mean of their velocities', () => {
  const fight = startFight([...[0, -26, 26].map((x) => unit('fire', 0, x, 25)), unit('fire', 1, 0, -25)]);
  fight.speed.fill(0);
  fight.vx.set([0, 3, -1]);
  run(fight, 1);
  expect(fight.vx[0]).toBe(1);
});

test.each([0, 1])('units on the very same point come apart, with side %d', (side) => {
  const fight = startFight([unit('wood', 0, 0, 0), unit('wood', side, 0, 0), unit('wood', 1, 0, -250)]);
  run(fight, 1);
  expect(distance(at(fight, 0), at(fight, 1))).toBeCloseTo(14, 0);
});

test('a wall pushes a unit back and reflects it', () => {
  const fight = startFight([unit('fire', 0, 165, 25), unit('fire', 1, 165, -25)]);
  fight.vx[0] = 3.25;
  run(fight, 1);
  expect([fight.x[0], fight.vx[0]]).toEqual([166, -3]);
});

test('a unit walks round a rock to a foe behind it, and never through', () => {
  const offset = fc.integer({ min: -40, max: 40 });
  const walk = fc.property(offset, offset, fc.integer({ min: 24, max: 90 }), (from, to, radius) => {
    const rock = { x: 0, y: 0, radius };
    const placements = [unit('fire', 0, from, radius + 14), unit('wood', 1, to, -radius - 30)];
    const fight = startFight(placements, { ...ARENA, terrain: { rocks: [rock] } });
    fight.frozen[1] = 1000;
    // Half way round the largest rock takes 165 ticks.
    while (fight.tick < 180 && fight.state[0] !== STATE.attacking) {
      run(fight, 1);
      expect(distance(at(fight, 0), rock)).toBeGreaterThan(radius + 13.999);
    }
    expect(fight.state[0]).toBe(STATE.attacking);
  });
  fc.assert(walk, { seed: 1, examples: [[0, 0, 90]] });
});

import { expect, test } from 'vitest';
import { ELEMENT_ORDER, GUARDIANS, RULES, startFight } from '../../../../src/lib/battle/rules';
import { run, unit } from '../../../fixtures/battle-armies';

const firesAt = (element) => GUARDIANS[element].power.every * RULES.ticksPerSecond;

/** The guardian is unit 0, at the centre. Everyone is held where they stand. */
function scene(element, ...others) {
  const fight = startFight([unit(element, 1, 0, 0, true), ...others]);
  fight.speed.fill(0);
  return fight;
}

const reached = (events, kind) =>
  Object.fromEntries(
    events.filter((event) => event.kind === kind).map(({ other, amount }) => [other, amount]),
  );

test.each(ELEMENT_ORDER)('the %s guardian warns a second before each firing', (element) => {
  const fight = scene(
    element,
    unit('earth', 0, 0, 200),
    unit('earth', 0, 100, 200),
    unit('earth', 0, -100, 200),
  );
  const signals = run(fight, 2 * firesAt(element)).filter(
    ({ kind }) => kind === 'warning' || kind === 'power',
  );
  expect(signals.map(({ kind, tick }) => [kind, tick])).toEqual(
    [1, 2].flatMap((n) => [
      ['warning', n * firesAt(element) - 30],
      ['power', n * firesAt(element)],
    ]),
  );
});

test('Goumang heals wounded allies near him, but not himself, and not in the rage', () => {
  const fight = scene(
    'wood',
    unit('metal', 1, 100, 0),
    unit('metal', 1, -100, 0),
    unit('metal', 1, 0, -200),
    unit('fire', 0, 0, 250),
  );
  fight.health.set([100, 100, 1300, 100, 100]);
  expect(reached(run(fight, firesAt('wood')), 'heal')).toEqual({ 1: GUARDIANS.wood.power.amount, 2: 50 });
  expect([...fight.health]).toEqual([100, 100 + GUARDIANS.wood.power.amount, 1350, 100, 100]);
  run(fight, RULES.rageAfter - fight.tick);
  fight.health[1] = 100;
  expect(reached(run(fight, 300), 'heal')).toEqual({});
});

test('Zhurong marks the thickest crowd, and burns those who stay in the mark', () => {
  const crowd = [60, 100, 140].map((x) => unit('earth', 0, x, 200));
  const fight = scene('fire', unit('earth', 0, -100, 100), ...crowd);
  run(fight, firesAt('fire') - 30);
  expect([fight.aimX[0], fight.aimY[0]]).toEqual([100, 200]);
  fight.y[3] = 100;
  const { amount } = GUARDIANS.fire.power;
  expect(reached(run(fight, 30), 'smite')).toEqual({ 2: amount, 4: amount });
});

test('Houtu throws back a foe that is close, and misses wood at its full range', () => {
  const fight = startFight([unit('earth', 1, 0, 0, true), unit('fire', 0, 0, 50), unit('wood', 0, 74, 0)]);
  expect(reached(run(fight, firesAt('earth')), 'smite')).toEqual({ 1: GUARDIANS.earth.power.amount });
  run(fight, 15);
  expect(fight.y[1]).toBeGreaterThan(95);
});

test("Rushou's axe follows the farthest foe, and hits nobody else", () => {
  const fight = scene('metal', unit('fire', 0, 0, 200), unit('wood', 0, 0, 250));
  run(fight, firesAt('metal') - 30);
  fight.y[2] = 171;
  expect(reached(run(fight, 30), 'smite')).toEqual({ 2: GUARDIANS.metal.power.amount });
  expect([fight.aimY[0], fight.health[2]]).toEqual([171, 0]);
});

test('Xuanming freezes only near foes that are not fed, and they stop hitting', () => {
  const fight = scene('water', unit('earth', 0, 0, 70), unit('earth', 0, 140, 0), unit('fire', 0, 160, 60));
  const ticks = GUARDIANS.water.power.amount * RULES.ticksPerSecond;
  expect(reached(run(fight, firesAt('water')), 'freeze')).toEqual({ 1: ticks });
  const hits = (events) => events.filter(({ unit }) => unit === 1).length;
  expect(hits(run(fight, ticks - 1))).toBe(0);
  expect(hits(run(fight, 15))).toBe(1);
});

test('a guardian that falls while warning never fires', () => {
  const fight = scene('fire', unit('earth', 0, 0, 200), unit('earth', 1, 0, -200));
  run(fight, firesAt('fire') - 10);
  fight.health[0] = 0;
  expect(run(fight, 30).map(({ kind }) => kind)).toEqual(['death']);
});

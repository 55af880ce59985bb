// Abilities that a whole side bears, as charms: any trigger with any effect.
import { describe, expect, test } from 'vitest';
import { fieldFor, randomArmy } from '$lib/battle/bot';
import { FIRST_RULESET } from '$lib/battle/content';
import { damage, signalledEvery, status } from '$lib/battle/content/abilities';
import { abilitiesOf, mirrored, simulate, startFight } from '$lib/battle/rules/engine';
import { chanceFor } from '$lib/core/chance';
import { run, times, unit } from '../../../fixtures/battle-armies';

const WHEN = {
  firstHit: { on: 'hit', every: 1, once: true },
  neighbourFalls: { on: 'neighbourFall', every: 1 },
  thirdOvercome: { on: 'overcome', every: 3 },
  fourSeconds: { on: 'tick', every: 120 },
  belowHalf: { on: 'belowHalf', every: 1, once: true },
  fellsFoe: { on: 'kill', every: 1 },
  eighthHitTaken: { on: 'struck', every: 8 },
  fed: { on: 'fedTick', every: 75 },
};
const mend = { type: 'heal', amount: 0.125, per: 'health', overflows: true };
const THEN = {
  hitHarder: { at: 'self', does: [{ type: 'strengthen', amount: 0.5, per: 'hit' }] },
  healSelf: { at: 'self', does: [mend] },
  lightning: { at: 'weakestFoe', does: [{ type: 'damage', amount: 4, per: 'hit' }] },
  haste: { at: 'self', does: [status('hastened', 2)] },
  freeze: { at: 'target', does: [status('frozen', 1)] },
  burst: { at: 'self', reaches: 'foes', radius: 80, does: [{ type: 'damage', amount: 2, per: 'hit' }] },
  shield: { at: 'self', does: [{ type: 'shield', amount: 0.125, per: 'health' }] },
  healNeighbours: { at: 'self', reaches: 'allies', radius: 90, does: [mend] },
};
const charm = (when, then) => ({ id: `${when}-${then}`, when: WHEN[when], then: THEN[then] });

const arena = FIRST_RULESET.floors.standard;
const setupOf = (placements, lower, upper = []) => ({
  ruleset: FIRST_RULESET,
  arena,
  placements,
  sides: [{ abilities: lower }, { abilities: upper }],
});

/** Side 0 bears the charms, and everyone is held where they stand. */
function scene(charms, ...placements) {
  const fight = startFight(setupOf(placements, charms));
  fight.speed.fill(0);
  return fight;
}
const duel = (charms, foe = 'fire', ...others) =>
  scene(charms, unit('fire', 0, 0, 25), unit(foe, 1, 0, -25), ...others);
const only = (events, wanted, by = 0) => events.filter(({ kind, unit }) => kind === wanted && unit === by);
const ticksOf = (events) => events.map(({ tick }) => tick);
const FAR_FOE = unit('earth', 1, 0, -250);

describe('a trigger', () => {
  test.each([
    ['firstHit', [15]],
    ['thirdOvercome', [45, 90, 135, 180, 225]],
    ['fourSeconds', [120, 240]],
    ['eighthHitTaken', [120, 240]],
    ['fed', []],
  ])('%s fires on ticks %j of fire against metal', (when, ticks) => {
    expect(ticksOf(only(run(duel([charm(when, 'shield')], 'metal'), 250), 'ability'))).toEqual(ticks);
  });

  test('on overcoming counts no other hit', () => {
    expect(only(run(duel([charm('thirdOvercome', 'shield')]), 100), 'ability')).toEqual([]);
  });

  test('on being fed counts while a feeder is near', () => {
    const fight = duel([charm('fed', 'shield')], 'fire', unit('wood', 0, 0, 110));
    expect(ticksOf(only(run(fight, 160), 'ability'))).toEqual([75, 150]);
  });

  test('on falling below half fires on the next tick, and only the first time', () => {
    const fight = duel([charm('belowHalf', 'healSelf')]);
    const events = run(fight, 400);
    // The sixteenth hit of 50 leaves 700 of 1,500, and the heal lifts it above half again.
    expect(ticksOf(only(events, 'ability'))).toEqual([16 * 15 + 1]);
    expect(fight.health[0]).toBeLessThan(750);
  });

  test('on a neighbour falling reaches the living allies near it', () => {
    const allies = [unit('fire', 0, 0, 115), unit('fire', 0, 91, 25)];
    const fight = duel([charm('neighbourFalls', 'shield')], 'fire', ...allies);
    fight.health[0] = 1;
    expect(run(fight, 20).filter(({ kind }) => kind === 'ability')).toMatchObject([{ tick: 16, unit: 2 }]);
  });

  test('on felling a foe goes to the heaviest blow', () => {
    const fight = duel([charm('fellsFoe', 'shield')], 'fire', unit('water', 0, 40, 10), FAR_FOE);
    fight.health[1] = 1;
    expect(run(fight, 20).filter(({ kind }) => kind === 'ability')).toMatchObject([{ tick: 16, unit: 2 }]);
  });
});

describe('an effect', () => {
  test('is scaled to each unit of the side, and leaves the other side out', () => {
    const fight = scene(
      [charm('fourSeconds', 'shield')],
      unit('wood', 0, 0, 250),
      unit('water', 0, 99, 250),
      FAR_FOE,
    );
    run(fight, 120);
    expect([...fight.shield]).toEqual([100, 187.5, 0]);
  });

  test('can strengthen every later hit', () => {
    const hits = only(run(duel([charm('firstHit', 'hitHarder')]), 45), 'hit');
    expect(hits.map(({ amount }) => amount)).toEqual([50, 75, 75]);
  });

  test('can double the rate of hits for a while', () => {
    const hits = only(run(duel([charm('firstHit', 'haste')]), 105), 'hit');
    expect(ticksOf(hits)).toEqual([15, 23, 30, 38, 45, 53, 60, 68, 75, 90, 105]);
  });

  test('can heal, with the rest as a shield that takes damage first', () => {
    const fight = duel([charm('fourSeconds', 'healSelf')]);
    run(fight, 119);
    fight.health[0] = 1450;
    run(fight, 1);
    expect([fight.health[0], fight.shield[0]]).toEqual([1500, 187.5 - 50 - 50]);
    run(fight, 30);
    expect([fight.health[0], fight.shield[0]]).toEqual([1487.5, 0]);
  });

  test('on a target that has just fallen passes to the next foe', () => {
    const fight = duel([charm('fellsFoe', 'freeze')], 'fire', FAR_FOE);
    fight.health[1] = 1;
    expect(only(run(fight, 20), 'freeze')).toMatchObject([{ tick: 16, other: 2, amount: 30 }]);
  });

  test('is named in its event by its place among the unit’s abilities', () => {
    const setup = setupOf([unit('wood', 0, 0, 25), unit('fire', 1, 0, -25)], [charm('firstHit', 'freeze')]);
    const [{ amount, other }] = only(run(startFight(setup), 15), 'ability');
    expect([abilitiesOf(setup, setup.placements[0])[amount].id, other]).toEqual(['firstHit-freeze', 1]);
  });
});

test('charms set each other off a tick later', () => {
  const fight = duel(
    [charm('fellsFoe', 'lightning')],
    'fire',
    ...times(3, (i) => unit('wood', 1, 40 * i, -250)),
  );
  fight.health.set([1500, 1, 30, 10, 20]);
  const deaths = run(fight).filter(({ kind }) => kind === 'death');
  expect(deaths.map(({ tick, unit }) => [tick, unit])).toEqual([
    [15, 1],
    [16, 3],
    [17, 4],
    [18, 2],
  ]);
});

test('a tick keeps all its events, however many', () => {
  const crowd = (side) => times(6, (i) => unit('fire', side, 30 * i - 75, side ? -20 : 20));
  const all = {
    id: 'all',
    when: { on: 'tick', every: 1 },
    then: { at: 'self', reaches: 'foes', radius: 999, does: [damage(1)] },
  };
  const events = run(scene([all, all], ...crowd(0), ...crowd(1)), 1);
  expect(events.filter(({ kind }) => kind === 'smite')).toHaveLength(2 * 6 * 6);
});

test('a second power on one unit is refused', () => {
  const power = { id: 'gong', when: signalledEvery(2), then: THEN.shield };
  expect(() => scene([power], unit('fire', 0, 0, 50, true))).toThrow(/gong must .* only power/);
});

describe.each(Object.keys(WHEN))('when %s', (when) => {
  const field = fieldFor(0, arena, { kind: 'count', count: 10 });
  const [lower, upper] = [1, 2].map((seed) => randomArmy(chanceFor(seed, 'charms'), field));
  const placements = [...lower, ...mirrored(upper)];
  const plain = simulate(setupOf(placements, []));

  test.each(Object.keys(THEN))('%s changes a fight, whatever the order and side of the units', (then) => {
    const charms = [charm(when, then)];
    const outcome = simulate(setupOf(placements, charms));
    expect(outcome).not.toEqual(plain);
    const turned = simulate(setupOf(mirrored(placements).reverse(), [], charms));
    expect([turned.ticks, turned.health.reverse()]).toEqual([outcome.ticks, outcome.health]);
  });
});

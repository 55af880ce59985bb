import { describe, expect, test } from 'vitest';
import { fieldFor, randomArmy } from '$lib/battle/bot';
import { ELEMENTS_2, SPECIALISTS } from '$lib/battle/content';
import { buildLevel, buildLineUp } from '$lib/battle/content/level';
import { chooseMark } from '$lib/battle/rules/aims';
import { distance, mirrored, nearestSpot, NOBODY, openingOf, powerOf } from '$lib/battle/rules/engine';
import { simulate, spotRefusal, startFight } from '$lib/battle/rules/engine';
import { chanceFor } from '$lib/core/chance';
import { run, times, unit } from '../../../fixtures/battle-armies';

const ruleset = ELEMENTS_2;
const { standard } = ruleset.floors;

/** The player's units come first. `level` is a level's row. */
function setupOf(own, level) {
  const { enemy, arena } = buildLevel(ruleset, level);
  return { ruleset, arena, placements: [...buildLineUp(ruleset, 0, 0, own), ...enemy] };
}

const fightOf = (own, level) => startFight(setupOf(own, level));
const spotOf = (fight, i) => ({ x: fight.x[i], y: fight.y[i] });
const firstOf = (fight, kind) => {
  while (!fight.outcome) {
    const events = run(fight, 1).filter((event) => event.kind === kind);
    if (events.length > 0) return events;
  }
};
const randomSetup = (seed) => {
  const army = (side) =>
    randomArmy(chanceFor(seed, side), fieldFor(side, standard, { kind: 'bagua', bagua: 2500 }, ruleset));
  return { ruleset, arena: standard, placements: [...army(0), ...army(1)] };
};

describe('specialists', () => {
  test.each(SPECIALISTS)('the $id signals its one ability a second before it lands', (kind) => {
    const fight = fightOf({ [kind.id]: [[0, 90]], earth: [[0, 30]] }, { enemy: { earth: [[0, -60]] } });
    const [warning, power] = run(fight).filter((e) => e.unit === 0 && ['warning', 'power'].includes(e.kind));
    expect(kind.abilities).toEqual([powerOf(kind)]);
    expect([warning.kind, power.kind, power.tick - warning.tick]).toEqual(['warning', 'power', 30]);
  });

  test('a herbalist waits for a wound, and heals the ally that has lost most', () => {
    const fight = fightOf(
      {
        herbalist: [[0, 260]],
        earth: [
          [-40, 200],
          [40, 200],
        ],
      },
      { holding: { wood: [[0, -260]] } },
    );
    expect(run(fight, 90)).toEqual([]);
    fight.health[1] -= 300;
    fight.health[2] -= 600;
    expect(firstOf(fight, 'heal')).toMatchObject([{ unit: 0, other: 2 }]);
  });

  test('a firecracker blasts the crowd, not the nearest foe', () => {
    const fight = fightOf(
      { firecracker: [[0, 120]] },
      {
        holding: {
          earth: [
            [0, -30],
            [110, -90],
            [138, -90],
            [124, -115],
          ],
        },
      },
    );
    expect(
      firstOf(fight, 'smite')
        .map(({ other }) => other)
        .sort(),
    ).toEqual([2, 3, 4]);
  });

  test('a lion draws a foe off its prey, and caps each blow until the rage', () => {
    const fight = fightOf({ lion: [[60, 40]], metal: [[0, 20]] }, { enemy: { fire: [[0, -40]] } });
    firstOf(fight, 'draw');
    expect(fight.target[2]).toBe(1);
    const blows = () => run(fight, 60).filter((event) => event.unit === 2 && event.kind === 'hit');
    expect(blows().at(-1)).toMatchObject({ other: 0, amount: fight.kinds[0].blowCap });
    fight.tick = ruleset.numbers.rageAfter;
    expect(blows().at(-1).amount).toBeGreaterThan(fight.kinds[0].blowCap);
  });

  test('a blade leaps once, lands beside the farthest foe, and stays on it', () => {
    const fight = fightOf(
      { blade: [[0, 250]] },
      {
        holding: {
          metal: [
            [0, -30],
            [120, -250],
          ],
        },
      },
    );
    expect(firstOf(fight, 'leap')).toMatchObject([{ unit: 0, other: 2 }]);
    expect(distance(spotOf(fight, 0), spotOf(fight, 2))).toBeLessThan(32);
    expect(run(fight, 30).find((event) => event.unit === 0)).toMatchObject({ kind: 'hit', other: 2 });
    expect(firstOf(fight, 'leap')).toBeUndefined();
  });

  test('a wave throws foes back and parts them from their feeders', () => {
    const fight = fightOf({ wave: [[0, 40]] }, { enemy: { metal: [[0, -40]], earth: [[0, -70]] } });
    firstOf(fight, 'part');
    const before = fight.y[1];
    expect(fight.feeder[1]).toBe(2);
    run(fight, 15);
    expect(fight.y[1]).toBeLessThan(before - 20);
    expect(fight.feeder[1]).toBe(NOBODY);
  });

  test('a ranged unit backs away, and goes on hitting', () => {
    const fight = fightOf({ herbalist: [[0, 40]] }, { enemy: { earth: [[0, -40]] } });
    expect(run(fight, 60).filter((event) => event.unit === 0)).toHaveLength(4);
    expect(fight.y[0]).toBeGreaterThan(65);
  });
});

describe('ranks', () => {
  test('fast and slow march abreast, straight ahead', () => {
    const fight = fightOf({ fire: [[-100, 250]], wood: [[100, 250]] }, { holding: { earth: [[0, -200]] } });
    run(fight, 150);
    expect([...fight.x]).toEqual([-100, 100, 0]);
    expect(Math.abs(fight.y[0] - fight.y[1])).toBeLessThan(3);
    expect(fight.y[0]).toBeLessThan(110);
  });

  test('a foe keeps its post until it is hurt', () => {
    const fight = fightOf({ herbalist: [[0, 100]] }, { holding: { fire: [[0, -200]] } });
    firstOf(fight, 'hit');
    expect(fight.y[1]).toBeCloseTo(-200, 0);
    run(fight, 30);
    expect(fight.y[1]).toBeGreaterThan(-170);
  });
});

describe('terrain', () => {
  const on = (feature, kind, ticks, foe = [0, -250]) => {
    const patches = feature ? [[feature, -180, 0, 180, 280]] : [];
    const fight = fightOf({ [kind]: [[0, 30]] }, { holding: { [kind]: [foe] }, patches });
    run(fight, ticks);
    return fight;
  };

  test('a thicket slows all but wood', () => {
    expect(on('thicket', 'earth', 25).y[0]).toBeGreaterThan(on(null, 'earth', 25).y[0] + 10);
    expect(on('thicket', 'wood', 25).y[0]).toBe(on(null, 'wood', 25).y[0]);
  });

  test('embers burn all but fire', () => {
    expect(['earth', 'fire'].map((kind) => on('embers', kind, 30).taken[0])).toEqual([
      ruleset.features.embers.burn,
      0,
    ]);
  });

  test('a terrace is kept, lengthens range and lessens harm', () => {
    const far = on('terrace', 'metal', 15, [0, -50]);
    expect([far.y[0], far.dealt[0] > 0, far.dealt[1]]).toEqual([30, true, 0]);
    const near = on('terrace', 'metal', 15, [0, -20]);
    expect(near.taken[0] / near.taken[1]).toBeCloseTo(ruleset.features.terrace.taken, 3);
  });

  test('ice weakens the hits of all but water', () => {
    const ratios = ['earth', 'water']
      .map((kind) => on('ice', kind, 15, [0, -20]))
      .map(({ dealt }) => dealt[0] / dealt[1]);
    expect(ratios).toEqual([expect.closeTo(ruleset.features.ice.hit), 1]);
  });

  test.each([-160, 160])('a unit at %i finds the pass between two cliffs', (x) => {
    const fight = fightOf(
      { fire: [[x, 200]] },
      {
        enemy: { fire: [[x, -200]] },
        cliffs: [
          [-180, 0, 130],
          [180, 0, 130],
        ],
      },
    );
    expect(firstOf(fight, 'hit')[0].tick).toBeLessThan(300);
  });

  test('a feature that the ruleset lacks is named', () => {
    expect(() => on('lava', 'fire', 1)).toThrow('elements-2 has no feature called lava');
  });

  test('the player stands only in a zone, and off the cliffs', () => {
    const { arena } = buildLevel(ruleset, {
      zones: [
        [-160, 50, -100, 90],
        [100, 50, 160, 200],
      ],
      cliffs: [[180, 200, 60]],
    });
    const refusalAt = (x, y) => spotRefusal(ruleset, unit('fire', 0, x, y), [], arena);
    expect([refusalAt(-100, 90), refusalAt(0, 70), refusalAt(150, 190)]).toEqual([null, 'outside', 'onRock']);
    expect(nearestSpot(ruleset, { x: -10, y: 180 }, 0, arena)).toEqual({ x: 100, y: 180 });
  });
});

describe.each(times(6, (seed) => seed))('random fight %i', (seed) => {
  const setup = randomSetup(seed);

  test('is a draw against its mirror, and the same on any grid', () => {
    const army = setup.placements.filter(({ side }) => side === 0);
    expect(simulate({ ...setup, placements: [...army, ...mirrored(army)] }).winner).toBeNull();
    const gridded = startFight(setup, 48);
    run(gridded);
    expect(gridded.outcome).toEqual(simulate(setup));
  });

  test('marks the same farthest and weakest foes as a look at every one', () => {
    const fight = startFight(setup);
    run(fight, 200);
    const living = [...fight.kinds.keys()].filter((i) => fight.health[i] > 0);
    for (const owner of living) {
      const foes = living.filter((i) => fight.side[i] !== fight.side[owner]);
      const gap = (foe) => distance(spotOf(fight, owner), spotOf(fight, foe));
      expect(gap(chooseMark(fight, owner, { at: 'farthestFoe' }))).toBe(Math.max(...foes.map(gap)));
      const least = Math.min(...foes.map((foe) => fight.health[foe]));
      expect(fight.health[chooseMark(fight, owner, { at: 'weakestFoe' })]).toBe(least);
    }
  });
});

test('the opening names whom each unit first hits, and whom its power marks', () => {
  const setup = setupOf(
    { fire: [[0, 40]], blade: [[-150, 250]] },
    {
      enemy: {
        earth: [[0, -90]],
        wood: [
          [60, -120],
          [150, -260],
        ],
      },
    },
  );
  const [fire, blade] = openingOf(setup);
  expect(run(startFight(setup)).find((event) => event.unit === 0).other).toBe(fire.target);
  expect([fire, blade]).toEqual([
    { target: 3, mark: NOBODY, range: 55 },
    { target: 4, mark: 4, range: 45 },
  ]);
});

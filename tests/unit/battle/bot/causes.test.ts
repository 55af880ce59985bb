import { describe, expect, test } from 'vitest';
import { causeOfLoss, explain } from '$lib/battle/bot';
import { ELEMENTS_2 } from '$lib/battle/content';
import { buildLineUp } from '$lib/battle/content/level';
import { simulate, startFight } from '$lib/battle/rules/engine';
import en from '$lib/i18n/en/causes';
import { finish, run, times } from '../../../fixtures/battle-armies';

const row = (count, y, gap = 36, x = 0) => times(count, (i) => [x + gap * (i - (count - 1) / 2), y]);

const fightOf = (own, theirs, terrain) => ({
  ruleset: ELEMENTS_2,
  placements: [own, theirs].flatMap((spots, side) => buildLineUp(ELEMENTS_2, 0, side, spots)),
  arena: { ...ELEMENTS_2.floors.standard, terrain },
});

const embers = (top, bottom) => ({ patches: [{ feature: 'embers', left: -180, right: 180, top, bottom }] });
const BATTERY = { firecracker: row(2, -190), earth: row(4, -60) };
const BLADES = { blade: row(2, -200), metal: row(4, -150) };
const FED_FIRE = { fire: row(4, -60), wood: row(4, -96) };

// For each cause, a loss that shows it, and a like loss that does not: [own, theirs, terrain].
// prettier-ignore
const CASES = {
  blasted: [
    [{ earth: [...row(3, 100, 28), ...row(3, 128, 28)] }, BATTERY],
    [{ earth: row(4, 100, 105) }, BATTERY],
  ],
  smitten: [
    [{ metal: row(7, 60) }, { rushou: [[0, -200]] }],
    [{ metal: row(7, 60) }, { rushou: [[0, -260]], fire: row(6, -20) }],
  ],
  burnt: [
    [{ metal: row(4, 60) }, { metal: row(4, -160) }, embers(-20, 100)],
    [{ metal: row(3, 60) }, { metal: row(4, -160) }, embers(200, 280)],
  ],
  ambushed: [
    [{ metal: row(4, 30), herbalist: [[0, 260]] }, BLADES],
    [{ metal: row(3, 30), lion: [[0, 260]] }, BLADES],
  ],
  outhealed: [
    [{ earth: row(4, 60) }, { earth: row(3, -60), herbalist: row(2, -160) }],
    [{ earth: row(4, 60) }, { earth: row(5, -60) }],
  ],
  lured: [
    [{ fire: row(3, 60) }, { lion: [[0, -50]], fire: row(2, -90) }],
    [{ fire: row(3, 60) }, { lion: [[150, -260]], fire: row(3, -30) }],
  ],
  swept: [
    [{ wood: row(5, 60, 30), water: [[0, 90]] }, { wave: row(4, -60) }],
    [{ water: row(2, 96) }, { wave: row(4, -60) }],
  ],
  frozen: [
    [{ metal: row(8, 60) }, { xuanming: [[0, -100]] }],
    [{ metal: row(2, 60), earth: row(2, 90), fire: [[0, 120]] }, { xuanming: [[0, -100]], wood: row(8, -40) }],
  ],
  countered: [
    [{ fire: row(4, 60) }, { water: row(3, -60) }],
    [{ water: row(2, 60) }, { water: row(3, -60) }],
  ],
  unanswered: [
    [{ metal: row(5, 60) }, { metal: row(6, -60) }],
    [{ fire: row(2, 60), metal: row(2, 96) }, { metal: row(8, -60) }],
  ],
  unfed: [
    [{ fire: row(5, 60) }, FED_FIRE],
    [{ fire: row(3, 60), wood: row(4, 96) }, FED_FIRE],
  ],
  piecemeal: [
    [{ water: [[0, 14], ...row(3, 266)] }, { water: row(4, -20) }],
    [{ water: row(3, 100) }, { water: row(4, -20) }],
  ],
  divided: [
    [{ water: [[-160, 14], [160, 230], [160, 266]] }, { water: [[-160, -14], [-125, -14], [120, 266], [120, 230]] }],
    [{ water: row(3, 14) }, { water: row(4, -20) }],
  ],
  outnumbered: [
    [{ metal: row(2, 60) }, { metal: row(6, -60) }],
    [{ metal: row(5, 60) }, { metal: row(6, -60) }],
  ],
  outfought: [
    [{ fire: row(2, 60), metal: row(2, 96) }, { metal: row(8, -60) }],
    [{ metal: row(5, 60) }, { fire: row(4, -60) }],
  ],
};

describe.each(Object.entries(CASES))('%s', (type, [shows, hides]) => {
  test('is named, with a moment of the fight and units to point at', () => {
    const setup = fightOf(...shows);
    const cause = causeOfLoss(setup);
    expect(cause.type).toBe(type);
    expect(cause.tick).toBeGreaterThan(0);
    expect(cause.tick).toBeLessThanOrEqual(simulate(setup).ticks);
    expect(cause.units.some((unit) => setup.placements[unit])).toBe(true);
  });

  test('is not named for a like loss without it', () => {
    expect(causeOfLoss(fightOf(...hides)).type).not.toBe(type);
  });
});

test('each cause that has words is tried above', () => {
  expect(Object.keys(en.causes).sort()).toEqual(Object.keys(CASES).sort());
});

test('the moment of a blast is one in which it lands on the units named', () => {
  const setup = fightOf(...CASES.blasted[0]);
  const { tick, units, foe } = causeOfLoss(setup);
  const blows = run(startFight(setup)).filter((event) => event.tick === tick && event.kind === 'smite');
  expect(new Set(blows.flatMap(({ unit, other }) => [unit, other]))).toEqual(new Set(units));
  expect(foe).toEqual({ kind: 'firecracker', element: 'fire', guardian: false });
});

test('a loss with no one thing to blame names who hit hardest', () => {
  const setup = fightOf({ metal: row(5, 60) }, { metal: row(6, -60), wood: [[0, -100]] });
  expect(causeOfLoss(setup)).toMatchObject({ type: 'unanswered', foe: { kind: 'metal' } });
});

test('a loss to healing names the element that was healed, not the healer’s', () => {
  expect(causeOfLoss(fightOf(...CASES.outhealed[0]))).toMatchObject({
    foe: { kind: 'herbalist' },
    against: 'earth',
  });
});

test('a winner has no cause, and either side may ask', () => {
  const setup = fightOf({ water: row(3, 60) }, { fire: row(4, -60) });
  expect(causeOfLoss(setup)).toBeNull();
  expect(finish(explain({ ...setup, side: 1 }))).toMatchObject({
    type: 'countered',
    foe: { element: 'water' },
  });
});

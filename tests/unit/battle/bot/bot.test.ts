import { describe, expect, test } from 'vitest';
import { coach, COMPUTERS, opponent, STRENGTHS } from '../../../../src/lib/battle/bot';
import { fieldFor, randomArmy } from '../../../../src/lib/battle/bot/armies';
import { levelById, playLevel } from '../../../../src/lib/battle/campaign';
import { arenaFor, armyCost, lineUpRefusal, simulate } from '../../../../src/lib/battle/rules';
import { chanceFor } from '../../../../src/lib/core/chance';
import { finish, times, unit } from '../../../fixtures/battle-armies';
import { solutionOf } from '../../../fixtures/battle-solutions';

const LIMITS = [
  { kind: 'count', count: 1 },
  { kind: 'count', count: 3 },
  { kind: 'bagua', bagua: 100 },
  { kind: 'bagua', bagua: 700 },
];
const armyUnder = (limit) => randomArmy(chanceFor(1), fieldFor(0, arenaFor(limit), limit));

test.each([...LIMITS, { kind: 'bagua', bagua: 4000 }, { kind: 'sandbox' }])(
  'a random army fills %o legally',
  (limit) => {
    const army = armyUnder(limit);
    expect(lineUpRefusal(army, 0, arenaFor(limit), limit)).toBeNull();
    if (limit.kind === 'bagua') expect(limit.bagua - armyCost(army)).toBeLessThan(100);
    else expect(army).toHaveLength(limit.count ?? 250);
  },
);

describe('the coach', () => {
  const ask = (id, army, bagua) => coach({ ...levelById(id), army, bagua, seed: 1 });
  const earths = times(4, (i) => unit('earth', 0, 40 * i - 60, 100));

  test('wins within the bagua left, and its changes lead from the old line-up to the new', () => {
    expect(playLevel(7, earths).winner).toBe(1);
    const { army, changes } = finish(ask(7, earths, 800));
    expect(lineUpRefusal(army, 0, levelById(7).arena, { kind: 'bagua', bagua: 800 })).toBeNull();
    expect(playLevel(7, army).winner).toBe(0);
    const kept = earths.filter((unit) => !changes.some(({ from }) => from === unit));
    expect(new Set([...kept, ...changes.flatMap(({ to }) => to ?? [])])).toEqual(new Set(army));
  });

  test('changes one unit of a line-up that is one short, and the same one for the same seed', () => {
    const army = solutionOf(19).slice(1);
    expect(playLevel(19, army).winner).toBe(1);
    const advice = finish(ask(19, army, 800));
    expect(advice.changes).toHaveLength(1);
    expect(finish(ask(19, army, 800))).toEqual(advice);
  });

  test('reports rising progress, and finds nothing where nothing can win', () => {
    // A tiny floor keeps each hopeless fight short.
    const hopeless = {
      army: [],
      enemy: [unit('fire', 1, 0, -24, true)],
      arena: { width: 120, height: 96 },
      seed: 1,
    };
    const progress = [];
    const search = coach({ ...hopeless, bagua: 100 });
    let step;
    while (!(step = search.next()).done) progress.push(step.value);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress.at(-1), step.value]).toEqual([1, null]);
    expect(finish(ask(1, earths, 0))).toBeNull();
  });
});

describe('the opponent', () => {
  test.each(LIMITS.flatMap((limit) => COMPUTERS.map((strength) => [strength, limit])))(
    'at %s keeps to %o',
    (strength, limit) => {
      const found = finish(opponent({ army: armyUnder(limit), limit, strength, seed: 1 }));
      expect(lineUpRefusal(found, 1, arenaFor(limit), limit)).toBeNull();
    },
  );

  test('is the same for the same seed, and wins when it peeks', () => {
    const [limit, army] = [LIMITS[3], armyUnder(LIMITS[3])];
    const ask = (strength, seed) => finish(opponent({ army, limit, strength, seed }));
    expect(ask('normal', 1)).toEqual(ask('normal', 1));
    expect(ask('normal', 2)).not.toEqual(ask('normal', 1));
    expect(simulate([...army, ...ask('peeking', 1)]).winner).toBe(1);
  });

  test.each(STRENGTHS)('at %s deploys the same whatever the player has placed', (strength) => {
    const against = (army) => finish(opponent({ army, limit: LIMITS[3], strength, seed: 1 }));
    expect(against([unit('fire', 0, -150, 20)])).toEqual(against([unit('wood', 0, 150, 250)]));
  });

  test('in a full sandbox tries few armies, and spends no more than the player', () => {
    const limit = { kind: 'sandbox' };
    const request = { army: armyUnder(limit), limit, seed: 1 };
    expect(opponent({ ...request, strength: 'peeking' }).next().value).toBeGreaterThanOrEqual(0.1);
    const found = finish(opponent({ ...request, strength: 'easy' }));
    expect(lineUpRefusal(found, 1, arenaFor(limit), { kind: 'sandbox' })).toBeNull();
    expect(armyCost(found)).toBeLessThanOrEqual(armyCost(request.army));
  });
});

import { describe, expect, test } from 'vitest';
import { simulate } from '../../../src/lib/battle/rules/engine';
import { coinsOf, foesOf, kindFor, newRun, roadOf, RULES, setupOf } from '../../../src/lib/expedition/rules';
import { after, greedyPlayer, playOn } from '../../fixtures/expedition-players';
import { campOf, eventsOf, FEEBLE, MIGHTY, reasonOf, runWith } from '../../fixtures/expedition-positions';

const [FIGHT, SETTLE, LEAVE] = [{ type: 'fight' }, { type: 'settle' }, { type: 'leave' }];
const GUARDIANS = ['wood', 'fire', 'earth'];
const onDay = (day, start = {}, seed = 1) => ({ ...newRun(seed, start), day, guardians: GUARDIANS });
const DAYS = RULES.days.map((_, i) => i + 1);

describe('a fight', () => {
  test('is fixed as it begins, just as the stage will play it, and is felt once it is settled', () => {
    const begun = playOn(newRun(3), greedyPlayer, ({ day, phase }) => day === 2 && phase === 'fight');
    const { winner, ticks } = simulate(setupOf(begun));
    expect(begun.fights[1]).toMatchObject({ day: 2, won: winner === 0, ticks });
    expect(roadOf(begun)[1].fights).toEqual([]);
    const settled = after(begun, SETTLE);
    expect(roadOf(settled)[1].fights).toEqual([begun.fights[1]]);
    expect(settled).toMatchObject({ camp: begun.camp, bagua: begun.bagua + begun.fights[1].pay });
    expect(reasonOf(settled, SETTLE)).toBe('wrongPhase');
  });

  test('pays more for the harder foe', () => {
    const pay = (foe) => after(runWith(MIGHTY, { foe }), FIGHT, SETTLE).bagua;
    expect([pay(0), pay(1)]).toEqual([RULES.pay.easier, RULES.pay.harder]);
    expect(pay(1)).toBeGreaterThan(pay(0));
  });

  test('that is lost puts out a lantern, and the journey goes on with six steps and no undo', () => {
    const run = after(runWith(FEEBLE), { type: 'place', cell: 9 }, FIGHT, SETTLE, LEAVE);
    expect(run).toMatchObject({ day: 2, lanterns: 2, steps: 6, bagua: RULES.pay.loss, undo: null });
  });

  test('gives the camp, and not the foe, health for each lit arc', () => {
    const run = runWith({ 0: 'wood-1', 1: 'fire-1', 2: 'earth-1' });
    const [plain, { kinds }] = [kindFor(run, 'wood-1').figures, setupOf(run).ruleset];
    const health = Math.round(plain.health * (1 + 2 * RULES.arcHealth));
    expect(kinds[0].figures).toEqual({ ...plain, health });
    for (const { id, figures } of kinds.slice(3))
      expect(figures).toEqual(kindFor(run, id.replace('foe-', '')).figures);
  });

  test.each(['herb-garden', 'kiln'])('goes better with the rule of the %s', (school) => {
    const units = { 2: 'earth-2', 3: 'metal-2', 8: 'fire-2', 9: 'wood-1' };
    const kept = (start) => simulate(setupOf(runWith(units, {}, start))).health[0];
    expect(kept({ school })).toBeGreaterThan(kept({}));
  });
});

describe('a run ends', () => {
  test('when the last lantern goes out, and pays by the day reached', () => {
    const begun = after(runWith(FEEBLE, { day: 6, lanterns: 1 }), FIGHT);
    expect(begun).toMatchObject({ over: null, lanterns: 1 });
    expect(eventsOf(begun, SETTLE, 'over')).toEqual([
      { type: 'over', result: 'lost', coins: RULES.days[5].coins },
    ]);
  });

  test('when the twelfth day is won, which dawns again after a loss', () => {
    const again = after(runWith(FEEBLE, { day: 12, guardians: GUARDIANS }), FIGHT, SETTLE, LEAVE);
    expect(again).toMatchObject({ day: 12, lanterns: 2, steps: 6, over: null });
    const won = after({ ...again, camp: campOf(MIGHTY) }, FIGHT, SETTLE);
    expect(won).toMatchObject({ over: 'won', phase: 'end' });
    expect(coinsOf(won)).toBe(RULES.coinsForWin);
  });
});

describe('foes', () => {
  test('are two of different formations, the second worth more, or on every fourth day a guardian', () => {
    const met = new Set();
    for (let seed = 1; seed <= 20; seed++) {
      for (const day of DAYS) {
        const foes = foesOf(onDay(day, {}, seed));
        expect(foes.map(({ kind }) => kind)).toEqual(day % 4 ? ['easier', 'harder'] : ['guardian']);
        if (day % 4 === 0) continue;
        expect(foes[0].formation).not.toBe(foes[1].formation);
        expect(foes[1].worth).toBeGreaterThan(foes[0].worth);
        for (const { formation } of foes) met.add(formation);
      }
    }
    expect(met.size).toBe(RULES.foes.formations.filter(({ court }) => !court).length);
    expect(met.size).toBeGreaterThanOrEqual(15);
  });

  test('do not depend on how the run was played', () => {
    const played = playOn(newRun(1), greedyPlayer, ({ day }) => day === 3);
    expect(foesOf(played)).toEqual(foesOf(onDay(3)));
  });

  test.each([
    ['wood', 'metal'],
    ['fire', 'water'],
    ['earth', 'wood'],
    ['metal', 'fire'],
    ['water', 'earth'],
  ])('a camp strongest in %s hears three days ahead of the guardian of %s', (strongest, element) => {
    const begun = after(runWith({ 2: `${strongest}-3`, 3: 'wood-1', 4: 'fire-1' }), FIGHT);
    expect(roadOf(begun)[3].guardian).toBe('unnamed');
    expect(eventsOf(begun, SETTLE, 'guardianNamed')).toEqual([{ type: 'guardianNamed', element, day: 4 }]);
    const [{ leader, camp }] = foesOf({ ...after(begun, SETTLE), day: 4, camp: campOf(MIGHTY) });
    expect(camp[leader.cell]).toBe(`${element}-4`);
  });
});

test('each trial keeps the hardships before it, and adds one', () => {
  RULES.trials.slice(1).forEach((trial, i) => {
    const changed = Object.keys(trial).filter((key) => key !== 'id' && trial[key] !== RULES.trials[i][key]);
    expect(changed).toHaveLength(1);
  });
  const foeAt = (trial, day) => foesOf(onDay(day, { trial }))[0];
  expect(foeAt(3, 8).leader.might).toBeGreaterThan(foeAt(2, 8).leader.might);
  expect(foeAt(4, 9).worth).toBeGreaterThan(foeAt(3, 9).worth);
  expect([5, 6].map((day) => foeAt(5, day).charms.length)).toEqual([0, 2]);
});

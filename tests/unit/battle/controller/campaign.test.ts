import { expect, test } from 'vitest';
import { fitLineUp, levelOf } from '../../../../src/lib/battle/campaign';
import {
  commitFight,
  countFight,
  deploy,
  keepAdvice,
  levelAfter,
} from '../../../../src/lib/battle/controller/campaign';
import { CAMPAIGN, DEPLOYMENTS, FIGHT, LINE_UPS, RESULTS } from '../../../../src/lib/battle/controller/parts';
import { levelOfFight } from '../../../../src/lib/battle/controller/schemas';
import { applyAll } from '../../../../src/lib/save/draft';
import { checkPart } from '../../../../src/lib/save/part';
import { unit } from '../../../fixtures/battle-armies';

const army = [unit('water', 0, 0, 100)];
const committed = applyAll({}, [deploy(1, army), commitFight(7, 1, army)]);

test('committing moves the line-up from the floor into the fight', () => {
  expect(committed).toEqual({
    [FIGHT.key]: { id: 7, ruleset: 'elements-1', level: 1, army, counted: false },
    [LINE_UPS.key]: { 1: army },
    [DEPLOYMENTS.key]: { 1: [] },
  });
});

test('a fight counts once, with its coins, however often it is reported', () => {
  const once = applyAll(committed, [countFight(7, 0)]);
  expect([once[CAMPAIGN.key].runs[1].balance, once.coins]).toEqual([1600, 60]);
  expect(applyAll(once, [countFight(7, 0), countFight(7, 1)])).toBe(once);
});

test('each level keeps its last result', () => {
  const parts = applyAll(committed, [
    countFight(7, 0),
    commitFight(8, 2, army),
    countFight(8, 1),
    commitFight(9, 1, army),
    countFight(9, null),
  ]);
  expect(parts[RESULTS.key]).toMatchObject({
    1: { id: 9, ruleset: 'elements-1', army, report: { outcome: 'draw', balance: 1400 } },
    2: { id: 8, army, report: { outcome: 'loss', baguaChange: -200 } },
  });
});

test.each([
  ['a repeat win leads to the next level', 3, [3, 4, 5, 6], 4],
  ['a repeat win does so before an unwon level', 3, [3, 4], 4],
  ['a repeat win of the last level leads to the next chapter', 6, [3, 4, 5, 6], 7],
  ['a first win leads to the next level', 4, [3], 5],
])('%s', (_, level, won, next) => {
  const campaign = { runs: { 2: { balance: 1000, won } }, stars: {}, cleared: won.includes(6) ? 2 : 1 };
  const army = fitLineUp(levelOf(level, 2), [unit('water', 0, 0, 250)]);
  const parts = applyAll({ [CAMPAIGN.key]: campaign }, [commitFight(1, level, army), countFight(1, 0)]);
  expect(levelAfter(parts[RESULTS.key][level], parts[CAMPAIGN.key])).toBe(next);
  expect(levelAfter(parts[RESULTS.key][level], { runs: {}, stars: {}, cleared: 1 })).toBeUndefined();
});

test('a fight or a result of an unknown ruleset is newer, and not damaged', () => {
  const { [FIGHT.key]: fight, [RESULTS.key]: results } = applyAll(committed, [countFight(7, 0)]);
  for (const [part, value] of [
    [FIGHT, { ...fight, ruleset: 'elements-9' }],
    [RESULTS, { 1: { ...results[1], ruleset: 'elements-9' } }],
  ])
    expect(checkPart({ [part.key]: value }, part)).toMatchObject({ damaged: false, newer: true });
});

test('a stale tab can neither replace the fight under way nor count its own', () => {
  expect(applyAll(committed, [commitFight(8, 2, army), countFight(8, 0)])).toBe(committed);
});

test('a locked level, or a line-up past the balance, is not committed', () => {
  const poor = { [CAMPAIGN.key]: { runs: { 1: { balance: 200, won: [] } }, stars: {}, cleared: 0 } };
  expect(applyAll({}, [commitFight(7, 3, army)])).toEqual({});
  expect(applyAll(poor, [commitFight(7, 1, army)])).toBe(poor);
});

test.each([
  ['an unknown level', FIGHT, { id: 1, level: 99, army, counted: false }],
  ['a fight without an army', FIGHT, { id: 1, level: 1, army: [], counted: false }],
  [
    'a kind that its ruleset lacks',
    FIGHT,
    { id: 1, level: 1, army: [{ ...army[0], kind: 'x' }], counted: false },
  ],
  ['a unit in the enemy half', LINE_UPS, { 1: [unit('water', 0, 0, -100)] }],
  ['units on one spot', DEPLOYMENTS, { 1: [...army, ...army] }],
  ['an unknown chapter', CAMPAIGN, { runs: { 9: { balance: 1, won: [] } }, stars: {}, cleared: 0 }],
  ['four stars', CAMPAIGN, { runs: {}, stars: { 1: 4 }, cleared: 0 }],
])('a record with %s is damaged', (_, part, value) => {
  expect(checkPart({ [part.key]: value }, part).damaged).toBe(true);
});

test('a win with the coach’s line-up earns one star, even after a nudge, and the player’s own earns three', () => {
  const starsOf = (fought) =>
    applyAll({}, [keepAdvice(1, army), commitFight(1, 1, fought), countFight(1, 0)])[RESULTS.key][1].report
      .stars;
  expect([army, [unit('water', 0, 10, 110)], [unit('water', 0, 100, 200)]].map(starsOf)).toEqual([1, 1, 3]);
});

test('a new fight is of the second edition, and one saved without a ruleset is of the first', () => {
  const campaign = { runs: {}, stars: {}, cleared: 1 };
  const fitted = fitLineUp(levelOf(3, 2), army);
  const fight = applyAll({ [CAMPAIGN.key]: campaign }, [commitFight(1, 3, fitted)])[FIGHT.key];
  expect(levelOfFight(fight)).toBe(levelOf(3, 2));
  expect(levelOfFight({ level: 3 })).toBe(levelOf(3, 1));
});

import { expect, test } from 'vitest';
import { commitFight, countFight, deploy } from '../../../../src/lib/battle/controller/campaign-fight';
import { CAMPAIGN, DEPLOYMENTS, FIGHT, LINE_UPS } from '../../../../src/lib/battle/controller/parts';
import { applyAll } from '../../../../src/lib/save/draft';
import { checkPart } from '../../../../src/lib/save/part';
import { unit } from '../../../fixtures/battle-armies';

const army = [unit('water', 0, 0, 100)];
const committed = applyAll({}, [deploy(1, army), commitFight(7, 1, army)]);

test('committing moves the line-up from the floor into the fight', () => {
  expect(committed).toEqual({
    [FIGHT.key]: { id: 7, level: 1, army, counted: false },
    [LINE_UPS.key]: { 1: army },
    [DEPLOYMENTS.key]: { 1: [] },
  });
});

test('a fight counts once, with its coins, however often it is reported', () => {
  const once = applyAll(committed, [countFight(7, 0)]);
  expect([once[CAMPAIGN.key].runs[1].balance, once.coins]).toEqual([1600, 60]);
  expect(applyAll(once, [countFight(7, 0), countFight(7, 1)])).toBe(once);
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
  ['a unit in the enemy half', LINE_UPS, { 1: [unit('water', 0, 0, -100)] }],
  ['units on one spot', DEPLOYMENTS, { 1: [...army, ...army] }],
  ['an unknown chapter', CAMPAIGN, { runs: { 9: { balance: 1, won: [] } }, stars: {}, cleared: 0 }],
  ['four stars', CAMPAIGN, { runs: {}, stars: { 1: 4 }, cleared: 0 }],
])('a record with %s is damaged', (_, part, value) => {
  expect(checkPart({ [part.key]: value }, part).damaged).toBe(true);
});

import { expect, test } from 'vitest';
import {
  fightToWatch,
  fought,
  moveOn,
  withArmy,
  withLimits,
} from '../../../../src/lib/battle/controller/free-battle';
import { FREE_BATTLE } from '../../../../src/lib/battle/controller/parts';
import { readBattleCode, writeBattleCode } from '../../../../src/lib/battle/link';
import { applyAll } from '../../../../src/lib/save/draft';
import { checkPart } from '../../../../src/lib/save/part';
import { unit } from '../../../fixtures/battle-armies';

const count = (count) => ({ kind: 'count', count });
const armies = [[unit('fire', 0, 0, 100)], [unit('wood', 1, 0, -100), unit('wood', 1, 50, -100)]];
const battle = { step: 'ready', rival: 'friend', limits: [count(1), count(2)], armies };

test('a new limit keeps only the armies that it allows', () => {
  expect(withLimits(battle, [count(3), count(1)]).armies).toEqual([armies[0], []]);
  expect(withLimits(battle, [{ kind: 'sandbox' }, { kind: 'sandbox' }]).armies).toEqual([[], []]);
});

test('a tab left on an old result does not overwrite the battle that another has begun since', () => {
  const next = { ...withArmy(battle, 0, [unit('water', 0, 0, 50)]), step: 'first' };
  const elsewhere = applyAll({}, [moveOn(FREE_BATTLE.fresh, fought(battle)), moveOn(fought(battle), next)]);
  expect(elsewhere).toEqual({ [FREE_BATTLE.key]: next });
  expect(applyAll(elsewhere, [moveOn(fought(battle), { ...battle, step: 'first' })])).toBe(elsewhere);
});

test('a fight with two different counts survives its link', () => {
  const shared = fightToWatch(battle.limits, armies.flat());
  expect(readBattleCode(writeBattleCode(shared))).toEqual({ ok: true, value: shared });
});

test.each([
  ['a sound battle', {}, false],
  ['an army still to be placed', { step: 'second', armies: [armies[0], []] }, false],
  ['a confirmed army that is empty', { armies: [armies[0], []] }, true],
  ['an army past its count', { limits: [count(1), count(1)] }, true],
  ['a count past the limit', { limits: [count(11), count(2)] }, true],
  ['two kinds of limit', { limits: [count(1), { kind: 'sandbox' }] }, true],
])('reading %s from the record', (_, changes, damaged) => {
  expect(checkPart({ [FREE_BATTLE.key]: { ...battle, ...changes } }, FREE_BATTLE).damaged).toBe(damaged);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  atStep,
  fightToWatch,
  finishFight,
  limitsFor,
  moveOn,
  withArmy,
  withChoices,
} from '../../../../src/lib/battle/controller/free-battle';
import { FREE_BATTLE, FREE_RESULT } from '../../../../src/lib/battle/controller/parts';
import { STEPS } from '../../../../src/lib/battle/controller/schemas';
import { readBattleCode, writeBattleCode } from '../../../../src/lib/battle/link';
import { applyAll } from '../../../../src/lib/save/draft';
import { checkPart } from '../../../../src/lib/save/part';
import { unit } from '../../../fixtures/battle-armies';

const count = (count) => ({ kind: 'count', count });
const armies = [[unit('fire', 0, 0, 100)], [unit('wood', 1, 0, -100), unit('wood', 1, 50, -100)]];
const battle = {
  ruleset: 'elements-1',
  step: 'ready',
  rival: 'friend',
  limits: [count(1), count(2)],
  armies,
};
const withLimits = (battle, limits) => withChoices(battle, { rival: battle.rival, limits });
const asKind = (battle, kind) => withLimits(battle, limitsFor(battle, kind));

test('a new limit keeps only the armies that it allows', () => {
  expect(withLimits(battle, [count(3), count(1)]).armies).toEqual([armies[0], []]);
  expect(withLimits(battle, [{ kind: 'sandbox' }, { kind: 'sandbox' }]).armies).toEqual([[], []]);
});

test('armies that a choice sets aside come back with their limits, after any others', () => {
  const elsewhere = withArmy(asKind(battle, 'sandbox'), 0, [unit('metal', 0, 300, 500)]);
  const back = asKind(asKind(elsewhere, 'bagua'), 'count');
  expect(back).toMatchObject({ limits: battle.limits, armies });
  expect(asKind(back, 'sandbox').armies).toEqual(elsewhere.armies);
});

test('a friend’s army waits out a battle with the search, whose own army is not kept', () => {
  const alone = withChoices(battle, { ...battle, rival: 'easy' });
  expect(alone.armies).toEqual([armies[0], []]);
  const answered = withArmy(alone, 1, [unit('water', 1, 0, -50)]);
  expect(withChoices(answered, battle).armies).toEqual(armies);
});

test('no choices make a battle that would not read back', () => {
  const change = fc.oneof(
    fc.constantFrom('count', 'bagua', 'sandbox').map((kind) => (battle) => asKind(battle, kind)),
    fc.tuple(fc.nat(2), fc.nat(2)).map(
      (counts) => (battle) =>
        withLimits(
          battle,
          counts.map((n) => count(n + 1)),
        ),
    ),
    fc.constantFrom('friend', 'hard').map((rival) => (battle) => withChoices(battle, { ...battle, rival })),
    fc.nat(1).map((side) => (battle) => withArmy(battle, side, armies[side].slice(0, 1))),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 10 }), (changes) => {
      const last = changes.reduce((battle, change) => change(battle), { ...battle, step: 'setUp' });
      expect(checkPart({ [FREE_BATTLE.key]: last }, FREE_BATTLE).damaged).toBe(false);
    }),
    { seed: 1 },
  );
});

test('from one friend’s hidden army, every way to the other’s is a hand-over to that friend, or shows both', () => {
  const reach = (step, closed, seen = new Set([step])) => {
    for (const next of STEPS.map((to) => atStep({ ...battle, step }, to).step))
      if (!seen.has(next) && !closed.includes(next)) reach(next, closed, seen.add(next));
    return [...seen];
  };
  expect(reach('second', ['handBack', 'ready'])).not.toContain('first');
  expect(reach('first', ['handOver'])).not.toContain('second');
  expect(reach('second', ['ready'])).toContain('first');
});

test('a tab left on an old fight does not overwrite the battle that another has begun since', () => {
  const fight = { ...battle, step: 'fight' };
  const setUp = { ...battle, step: 'setUp' };
  const next = { ...withArmy(battle, 0, [unit('water', 0, 0, 50)]), step: 'first' };
  const elsewhere = applyAll({}, [
    moveOn(FREE_BATTLE.fresh, fight),
    finishFight(fight, 1),
    moveOn(setUp, next),
  ]);
  expect(elsewhere).toEqual({ [FREE_BATTLE.key]: next, [FREE_RESULT.key]: { ...fight, winner: 1 } });
  expect(applyAll(elsewhere, [finishFight(fight, 1), moveOn(setUp, { ...battle, step: 'first' })])).toBe(
    elsewhere,
  );
});

test('a fight with two different counts survives its link', () => {
  const shared = fightToWatch(battle);
  expect(readBattleCode(writeBattleCode(shared))).toEqual({ ok: true, value: shared });
});

test.each([
  ['a sound battle', {}, false],
  ['a battle that names no ruleset', { ruleset: undefined }, false],
  ['a newer ruleset', { ruleset: 'elements-9' }, false],
  ['an army still to be placed', { step: 'second', armies: [armies[0], []] }, false],
  ['a confirmed army that is empty', { armies: [armies[0], []] }, true],
  ['an army past its count', { limits: [count(1), count(1)] }, true],
  ['a count past the limit', { limits: [count(11), count(2)] }, true],
  ['two kinds of limit', { limits: [count(1), { kind: 'sandbox' }] }, true],
])('reading %s from the record', (_, changes, damaged) => {
  expect(checkPart({ [FREE_BATTLE.key]: { ...battle, ...changes } }, FREE_BATTLE).damaged).toBe(damaged);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldFor, randomArmy } from '../../../../src/lib/battle/bot/armies';
import { FIRST_RULESET } from '../../../../src/lib/battle/content';
import { readBattleCode, writeBattleCode } from '../../../../src/lib/battle/link';
import { arenaFor, lineUpRefusal, mirrored, simulate } from '../../../../src/lib/battle/rules';
import { BitWriter } from '../../../../src/lib/core/bits';
import { chanceFor } from '../../../../src/lib/core/chance';
import { writeCode } from '../../../../src/lib/core/share-code';
import { unit } from '../../../fixtures/battle-armies';
import { BEAT_LINK, VERSION_2_LINKS, WATCH_LINK } from '../../../fixtures/battle-links';

const limits = fc.oneof(
  fc.record({ kind: fc.constant('count'), count: fc.integer({ min: 1, max: 10 }) }),
  fc.record({ kind: fc.constant('bagua'), bagua: fc.integer({ min: 100, max: 4000 }) }),
  fc.constant({ kind: 'sandbox' }),
);
const codeOf = (version, fields, [ruleset, floor] = ['elements-1', '']) =>
  writeCode(
    { kind: 'b', version },
    fields.reduce(
      (bits, field) => bits.write(...field),
      version === 1 ? new BitWriter() : new BitWriter().writeName(ruleset).writeName(floor),
    ),
  );

test('a released link still holds the same fight, with the same result', () => {
  const { value } = readBattleCode(`Look: “https://example.com/battle/free/#${WATCH_LINK.code}”!`);
  expect(value).toEqual(WATCH_LINK.battle);
  expect(simulate(value.placements, arenaFor(value.limit))).toEqual(WATCH_LINK.outcome);
  expect(readBattleCode(BEAT_LINK.code).value).toEqual(BEAT_LINK.battle);
});

test.each(VERSION_2_LINKS)(
  'a battle to $battle.kind is written and read as version 2',
  ({ code, battle }) => {
    expect(writeBattleCode(battle)).toBe(code);
    expect(readBattleCode(code).value).toEqual(battle);
  },
);

test.each([
  ['a known ruleset and floor', 2, ['elements-1', 'standard'], 0, undefined],
  ['an unknown ruleset', 2, ['elements-99', ''], 0, 'newer'],
  ['an unknown version', 3, ['elements-1', ''], 0, 'newer'],
  ['version 0', 0, ['elements-1', ''], 0, 'invalid'],
  ['a floor that its ruleset lacks', 2, ['elements-1', 'constructor'], 0, 'invalid'],
  ['a guardian', 2, ['elements-1', ''], 5, 'invalid'],
  ['a kind that its ruleset lacks', 2, ['elements-1', ''], 15, 'invalid'],
])('a code with %s is told apart', (_, version, names, kind, reason) => {
  // prettier-ignore
  const oneToBeat = [[1, 2], [0, 2], [1, 4], [1, 8], [kind, 4], [180, 9], [50, 9]];
  expect(readBattleCode(codeOf(version, oneToBeat, names)).reason).toBe(reason);
});

test('every battle survives its link, and a line-up to beat comes back as side 1', () => {
  const property = fc.property(limits, fc.nat(), (limit, seed) => {
    const [lower, upper] = [0, 1].map((side) =>
      randomArmy(chanceFor(seed, side), fieldFor(side, arenaFor(limit), limit)),
    );
    const carried = (kind, placements) => readBattleCode(writeBattleCode({ kind, limit, placements })).value;
    expect(carried('watch', [...upper, ...lower])).toEqual({
      kind: 'watch',
      ruleset: FIRST_RULESET,
      limit,
      placements: [...lower, ...upper],
    });
    expect(carried('beat', lower)).toEqual({
      kind: 'beat',
      ruleset: FIRST_RULESET,
      limit,
      placements: mirrored(lower),
    });
    expect(carried('beat', upper).placements).toEqual(upper);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

const two = [unit('water', 0, 0, 50), unit('water', 0, 50, 50)];
test.each([
  ['too many', 'beat', { kind: 'count', count: 1 }, two],
  ['too dear', 'beat', { kind: 'bagua', bagua: 599 }, two],
  ['on one another', 'beat', { kind: 'sandbox' }, [two[0], two[0]]],
  ['off the floor', 'beat', { kind: 'count', count: 1 }, [unit('fire', 0, 170, 50)]],
  ['empty', 'beat', { kind: 'sandbox' }, []],
  ['without a foe', 'watch', { kind: 'sandbox' }, two],
  ['under a count that cannot be set', 'beat', { kind: 'count', count: 11 }, two],
  ['under a budget that cannot be set', 'beat', { kind: 'bagua', bagua: 4001 }, two],
])('a line-up that is %s is refused', (_, kind, limit, placements) => {
  expect(readBattleCode(writeBattleCode({ kind, limit, placements }))).toEqual({
    ok: false,
    reason: 'invalid',
  });
});

test.each([
  ['wrapped over lines', (code) => code.replace(/.{20}/g, '$&\r\n ')],
  ['in Chinese chat', (code) => `来破我的阵：「${code}」，等你！`],
  ['in capitals, among words', (code) => `try this ${code.toUpperCase()} and tell me`],
])('a code still opens %s', (_, carry) => {
  expect(readBattleCode(carry(WATCH_LINK.code)).value).toEqual(WATCH_LINK.battle);
});

test('a damaged code gives the same battle or a named refusal', () => {
  const { code, battle } = WATCH_LINK;
  const property = fc.property(
    fc.nat(code.length),
    fc.nat(8),
    fc.string({ maxLength: 4 }),
    (at, lost, added) => {
      const { ok, value, reason } = readBattleCode(code.slice(0, at) + added + code.slice(at + lost));
      if (ok) expect(value).toEqual(battle);
      else expect(['missing', 'cut', 'altered']).toContain(reason);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('a cut link says so', () => {
  expect(readBattleCode(WATCH_LINK.code.slice(0, -8))).toEqual({ ok: false, reason: 'cut' });
});

test.each([1, 2])('any well-sealed body of version %d gives a legal battle or is invalid', (version) => {
  const field = (width, max = 2 ** width - 1) => fc.tuple(fc.nat(max), fc.constant(width));
  const oneUnit = [
    field(2),
    field(2, 1),
    field(4),
    fc.constant([1, 8]),
    field(version === 1 ? 3 : 4),
    field(9),
    field(9),
  ];
  const seen = new Set();
  const property = fc.property(fc.oneof(fc.tuple(...oneUnit), fc.array(field(5))), (fields) => {
    const { ok, reason, value } = readBattleCode(codeOf(version, fields));
    seen.add(ok ? lineUpRefusal(value.placements, 1, arenaFor(value.limit), value.limit) : reason);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
  expect(seen).toEqual(new Set([null, 'invalid']));
});

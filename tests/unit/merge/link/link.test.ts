import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitWriter } from '../../../../src/lib/core/bits';
import { writeCode } from '../../../../src/lib/core/share-code';
import { grouped } from '../../../../src/lib/i18n/numbers';
import en from '../../../../src/lib/i18n/en/sharing';
import zh from '../../../../src/lib/i18n/zh/sharing';
import { decodeGame, encodeGame, MAX_SHARED_MOVES } from '../../../../src/lib/merge/link';
import {
  formatPosition,
  newGame,
  parsePosition,
  replay,
  rulesetOf,
  startOf,
} from '../../../../src/lib/merge/rules';
import links from '../../../fixtures/merge-links.json';
import namingLinks from '../../../fixtures/merge-links-2.json';
import { ORCHARD } from '../../../fixtures/merge-orchard';
import { anyGameOf, anySeed, EVERY_RULESET, forAll, PLATE_TAP, playOn, randomMove } from '../games';

const CODE = links[0].code;
const refusal = (reason) => ({ ok: false, reason });

/** A sound code around any body. */
function codeOf({ names, version = names ? 2 : 1, mode = 0, seed = 1, moves = 0, packs = [] }) {
  const bits = new BitWriter();
  if (names) names.forEach((name) => bits.writeName(name));
  else bits.write(mode, 3);
  bits.write(seed, 32).write(moves, 13);
  for (const pack of packs) bits.write(pack, 16);
  return writeCode({ kind: 'm', version }, bits);
}

// These links are released: if this fails, the rules or the format changed under players' links and saves.
test.each(links)('a version 1 link to a $mode game still scores $score', ({ code, position, ...game }) => {
  const { value } = decodeGame(code);
  expect(value).toMatchObject(game);
  expect(formatPosition(value)).toBe(position);
  expect(encodeGame(value).value).toBe(code);
});

test.each(namingLinks)(
  'a version 2 link to a $ruleset game opens',
  ({ code, position, ruleset, ...game }) => {
    const { value } = decodeGame(code, EVERY_RULESET);
    expect(value).toMatchObject(game);
    expect([rulesetOf(value).id, formatPosition(value)]).toEqual([ruleset, position]);
  },
);

test('only a game of a later ruleset is written as version 2', () => {
  const [orchard, meadow] = namingLinks.map(({ code }) => encodeGame(decodeGame(code, EVERY_RULESET).value));
  expect(orchard.value).toBe(namingLinks[0].code);
  expect(meadow.value).toMatch(/^hzm1/);
});

test.each(EVERY_RULESET)('every game of $id survives its link', (rules) => {
  forAll(anyGameOf(rules), (game) => {
    expect(decodeGame(encodeGame(game).value, EVERY_RULESET)).toEqual({ ok: true, value: game });
  });
});

test('a link to a ruleset that this version lacks is refused as newer', () => {
  const older = EVERY_RULESET.filter((rules) => rules !== ORCHARD);
  expect(decodeGame(namingLinks[0].code, older)).toEqual(refusal('newer'));
  expect(decodeGame(codeOf({ names: ['constructor', 'classic'] }))).toEqual(refusal('newer'));
});

test('games of up to 5,000 moves, with the plate and the shop, survive their links', () => {
  const moves = fc.integer({ min: 1, max: MAX_SHARED_MOVES });
  const check = (seed, length) => {
    // Random placements soon fill the board, so most moves of a long game are taps of the plate.
    const gap = Math.ceil(length / 30);
    const choose = (game) => (game.log.length % gap === 0 ? randomMove(seed)(game) : PLATE_TAP);
    const game = playOn(newGame('endless', seed), choose, length);
    expect(decodeGame(encodeGame(game).value)).toEqual({ ok: true, value: game });
  };
  fc.assert(fc.property(anySeed, moves, check), { seed: 1, numRuns: 30 });
});

test('a game of 5,000 moves survives its link, and a longer one is too long', () => {
  const nowAndThen = (game) => (game.log.length % 250 === 0 ? randomMove(1)(game) : PLATE_TAP);
  const longest = playOn(newGame('endless', 2 ** 32 - 1), nowAndThen, MAX_SHARED_MOVES);
  expect(longest.log).toHaveLength(5000);
  expect(decodeGame(encodeGame(longest).value)).toEqual({ ok: true, value: longest });
  expect(encodeGame(replay(longest, '0'))).toEqual(refusal('tooLong'));
});

test('150 steps and 50 other moves take under 300 characters', () => {
  const { value } = encodeGame({ mode: 'classic', seed: 2 ** 32 - 1, log: 'z'.repeat(150) + 'D'.repeat(50) });
  expect(value.length).toBeLessThan(300);
});

test('a practice game has no code', () => {
  const game = parsePosition(links[0].position, 1);
  expect(encodeGame(game)).toEqual(refusal('practice'));
});

test('a code opens from inside a chat message', () => {
  const pasted = `来比一比 "https://example.com/merge/?code=${CODE.replace(/.{60}/g, '$& \r\n')}" beat that!`;
  expect(decodeGame(pasted).value.score).toBe(links[0].score);
});

test.each([
  ['cut', CODE.slice(0, -9)],
  ['altered', CODE.slice(0, 40) + (CODE[40] === '1' ? '2' : '1') + CODE.slice(41)],
  ['newer', codeOf({ version: 3 })],
  ['missing', 'see you tomorrow'],
  ['tooLong', codeOf({ moves: MAX_SHARED_MOVES + 1 })],
])('a code can be refused as %s', (reason, text) => {
  expect(decodeGame(text)).toEqual(refusal(reason));
});

test('the refusal of too long a game states the limit on moves', () => {
  for (const text of [en, zh]) expect(text.refusal.tooLong).toContain(grouped(MAX_SHARED_MOVES));
});

test.each([
  ['an illegal move', encodeGame({ mode: 'classic', seed: 1, log: 'DD' }).value],
  ['a purchase in a daily game', encodeGame({ mode: 'daily', seed: 20270101, log: 'A' }).value],
  ['a day that does not exist', codeOf({ mode: 2, seed: 20270230 })],
  ['an unknown mode', codeOf({ mode: 4 })],
  ['a mode that its ruleset lacks', codeOf({ names: ['meadow-1', 'toString'] })],
  ['a practice game', codeOf({ names: ['meadow-1', 'practice'] })],
  ['a named day that does not exist', codeOf({ names: ['meadow-1', 'daily'], seed: 20270230 })],
  ['version 0', codeOf({ version: 0 })],
  ['fewer moves than it counts', codeOf({ moves: 4, packs: [0] })],
  ['more moves than it counts', codeOf({ moves: 3, packs: [0, 0] })],
  ['a pack out of range', codeOf({ moves: 3, packs: [64_000] })],
])('a whole code with %s is invalid', (_, code) => {
  expect(decodeGame(code)).toEqual(refusal('invalid'));
});

test('any text gives a true game or a named refusal', () => {
  const damaged = fc
    .tuple(fc.nat(CODE.length), fc.nat(5), fc.string({ maxLength: 3 }))
    .map(([at, cut, put]) => CODE.slice(0, at) + put + CODE.slice(at + cut));
  const anyBody = fc
    .record({
      mode: fc.nat(7),
      seed: fc.nat(),
      moves: fc.nat(9),
      packs: fc.array(fc.nat(65_535), { maxLength: 3 }),
    })
    .map(codeOf);
  fc.assert(
    fc.property(fc.oneof(damaged, anyBody, fc.string({ unit: 'binary' })), (text) => {
      const { ok, value, reason } = decodeGame(text);
      if (ok) expect(replay(startOf(value), value.log)).toEqual(value);
      else expect(['missing', 'cut', 'altered', 'newer', 'otherGame', 'invalid']).toContain(reason);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

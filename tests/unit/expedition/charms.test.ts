import { expect, test } from 'vitest';
import { simulate } from '../../../src/lib/battle/rules/engine';
import {
  bestCharmOf,
  charmNumbers,
  firedCharmsOf,
  foesOf,
  hexagramOf,
  HEXAGRAMS,
  RULES,
  setupOf,
  slotsOf,
  TRIGRAM_SIGNS,
} from '../../../src/lib/expedition/rules';
import { after } from '../../fixtures/expedition-players';
import { eventsOf, runWith } from '../../fixtures/expedition-positions';

const socketsOf = (...charms) =>
  Array.from({ length: 9 }, (_, socket) => charms[socket >> 1]?.[socket % 2 ? 'above' : 'below'] ?? null);

// The table as it is usually printed: a row for each lower trigram, and a column for each upper.
const ORDER = ['heaven', 'thunder', 'water', 'mountain', 'earth', 'wind', 'fire', 'lake'];
const KING_WEN = `
  1乾    34大壮 5需    26大畜 11泰   9小畜  14大有 43夬
  25无妄 51震   3屯    27颐   24复   42益   21噬嗑 17随
  6讼    40解   29坎   4蒙    7师    59涣   64未济 47困
  33遁   62小过 39蹇   52艮   15谦   53渐   56旅   31咸
  12否   16豫   8比    23剥   2坤    20观   35晋   45萃
  44姤   32恒   48井   18蛊   46升   57巽   50鼎   28大过
  13同人 55丰   63既济 22贲   36明夷 37家人 30离   49革
  10履   54归妹 60节   41损   19临   61中孚 38睽   58兑`;

test('all 64 have the number and name of the King Wen table', () => {
  const ours = ORDER.flatMap((below) => ORDER.map((above) => hexagramOf({ below, above })));
  expect(ours.map(({ number, name }) => number + name)).toEqual(KING_WEN.trim().split(/\s+/));
  expect(HEXAGRAMS).toHaveLength(64);
  expect(new Set(HEXAGRAMS.map(({ meaning }) => meaning)).size).toBe(64);
});

test('a trigram’s lines are those of its symbol', () => {
  // Unicode counts from ☰, with a broken bottom line as 4.
  for (const { symbol, lines } of Object.values(TRIGRAM_SIGNS))
    expect(symbol).toBe(String.fromCodePoint(0x2637 - parseInt(lines.join(''), 2)));
});

test('swapping two sockets makes another charm', () => {
  const run = runWith({}, { trigrams: socketsOf({ below: 'thunder', above: 'water' }) });
  const swap = { type: 'arrange', from: 0, to: 1 };
  expect(eventsOf(run, swap, 'charmMade').map(({ charm }) => hexagramOf(charm).name)).toEqual(['解']);
  expect(slotsOf(after(run, { ...swap, to: 8 }))).toEqual([null, null, null]);
});

test('the number on a card is the one that the fight uses', () => {
  for (const charm of HEXAGRAMS) {
    const run = runWith({ 0: 'wood-1' }, { trigrams: socketsOf(charm) });
    const [action] = setupOf(run).sides[0].abilities[0].then.does;
    expect(charmNumbers(run, charm).amount).toBeCloseTo(
      action.ticks ? action.ticks / 30 : action.amount * 100,
    );
  }
});

// prettier-ignore
const CAMP = {
  1: 'water-2', 2: 'earth-2', 3: 'metal-2', 4: 'earth-1', 7: 'wood-2', 8: 'fire-2', 9: 'water-1', 10: 'fire-1',
  13: 'metal-1', 14: 'wood-1',
};

test('each of the 64 fires, is counted, and changes a fight', () => {
  const bare = runWith(CAMP, { day: 3 });
  const plain = simulate(setupOf(bare));
  for (const { below, above, name } of HEXAGRAMS) {
    const run = after({ ...bare, trigrams: socketsOf({ below, above }) }, { type: 'fight' });
    expect(firedCharmsOf(run), name).toMatchObject([{ below, above }]);
    expect(simulate(setupOf(run)), name).not.toEqual(plain);
  }
});

test('a first hit fires once for each unit, and the best charm is weighed by its rarity', () => {
  const first = { below: 'heaven', above: 'heaven' };
  const run = after(runWith({ 2: 'earth-3', 3: 'metal-3' }, { day: 3, trigrams: socketsOf(first) }), {
    type: 'fight',
  });
  expect(run.fights[0].charms).toEqual([{ ...first, firings: 2 }]);
  const rare = { below: 'water', above: 'fire', firings: 4 };
  const fights = [{ charms: [{ below: 'mountain', above: 'fire', firings: 5 }, rare] }];
  expect(bestCharmOf({ ...run, fights })).toEqual(rare);
  expect(bestCharmOf({ ...run, fights: [] })).toBeNull();
});

test('no pair of charms, borne by both sides, hangs a fight or runs it to the time limit', () => {
  const units = { 2: 'earth-2', 3: 'metal-1', 8: 'fire-1', 9: 'wood-1' };
  const stuck = HEXAGRAMS.flatMap((first, i) =>
    HEXAGRAMS.slice(i).flatMap((second) => {
      const run = runWith(units, { trigrams: socketsOf(first, second) });
      const foe = { ...foesOf(run)[0], camp: run.camp, charms: [first, second] };
      const { ticks, health } = simulate(setupOf(run, foe));
      return ticks < RULES.numbers.timeLimit && health.every(Number.isFinite) ? [] : first.name + second.name;
    }),
  );
  expect(stuck).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { CHAPTERS, LEVELS, playLevel, starsFor } from '../../../../src/lib/battle/campaign';
import { distance, lineUpRefusal, radiusOf, RULES } from '../../../../src/lib/battle/rules';
import en from '../../../../src/lib/i18n/en/levels';
import { fullBudget, times, unit } from '../../../fixtures/battle-armies';
import { solutionOf } from '../../../fixtures/battle-solutions';

test('the chapters hold the 22 levels in order, each with its words, and a guardian ends each later one', () => {
  const ids = times(22, (i) => i + 1);
  expect(LEVELS.map(({ id }) => id)).toEqual(ids);
  expect(CHAPTERS.flatMap(({ levels }) => levels)).toEqual(ids);
  expect(Object.keys(en.levels).map(Number)).toEqual(ids);
  expect(
    LEVELS.flatMap(({ id, enemy }) => enemy.filter((foe) => foe.guardian).map((foe) => [id, foe.element])),
  ).toEqual(CHAPTERS.slice(1).map(({ levels, element }) => [levels.at(-1), element]));
});

describe.each(LEVELS)('level $id', ({ id, enemy, arena, starsUnder }) => {
  test('has a three-star win within the balance of a player who has not lost', () => {
    const army = solutionOf(id);
    expect(lineUpRefusal(army, 0, arena, { kind: 'bagua', bagua: fullBudget(id) })).toBeNull();
    expect(playLevel(id, army).winner).toBe(0);
    expect(starsFor(id, army)).toBe(3);
    expect(starsUnder[1]).toBeLessThan(starsUnder[0]);
    expect(starsUnder[0]).toBeLessThanOrEqual(fullBudget(id));
  });

  test('stands its enemy clear of each other and of rocks, in its own half', () => {
    const bodies = enemy.map((foe) => ({ ...foe, radius: radiusOf(foe) }));
    for (const [i, body] of bodies.entries()) {
      expect(Math.abs(body.x) + body.radius).toBeLessThanOrEqual(arena.width / 2);
      expect(Math.abs(body.y + arena.height / 4) + body.radius).toBeLessThanOrEqual(arena.height / 4);
      const others = [...bodies.slice(0, i), ...arena.terrain.rocks];
      expect(others.filter((other) => distance(body, other) < body.radius + other.radius)).toEqual([]);
    }
    // Units steer round one rock at a time, so a narrower gap would trap them.
    const widest = 2 * (enemy[0].guardian ? RULES.guardianRadius : RULES.unitRadius);
    for (const [i, rock] of arena.terrain.rocks.entries()) {
      const gaps = arena.terrain.rocks.slice(0, i).map((other) => distance(rock, other) - other.radius);
      const room = Math.min(arena.width / 2 - Math.abs(rock.x), arena.height / 2 - Math.abs(rock.y), ...gaps);
      expect(room - rock.radius).toBeGreaterThanOrEqual(widest);
    }
  });
});

test('a star needs less bagua than its threshold', () => {
  const woods = (bagua) => times(bagua / 100, () => unit('wood', 0, 0, 50));
  const [two, three] = LEVELS[0].starsUnder;
  expect([two, three, three - 100].map((bagua) => starsFor(1, woods(bagua)))).toEqual([1, 2, 3]);
});

test('a level that does not exist is named', () => {
  expect(() => playLevel(23, [])).toThrow('There is no level 23');
});

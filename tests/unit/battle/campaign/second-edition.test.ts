import { describe, expect, test } from 'vitest';
import { CHAPTERS, doesFeat, levelOf, playLevel, specialistOf, starsFor } from '$lib/battle/campaign';
import { distance, kindOf, lineUpRefusal } from '$lib/battle/rules/engine';
import en from '$lib/i18n/en/levels';
import { fullBudget, times } from '../../../fixtures/battle-armies';
import { fieldByThen, RECUT } from '../../../fixtures/battle-campaign';
import { featLineUpOf } from '../../../fixtures/battle-feats';

test('levels 3 to 22 are cut again, each with its words', () => {
  const ids = times(20, (i) => i + 3);
  expect(RECUT.map(({ id }) => id)).toEqual(ids);
  expect(Object.keys(en.secondEdition).map(Number)).toEqual(ids);
});

test.each(CHAPTERS.slice(1))(
  'chapter $id shows its specialist among the enemy before giving it',
  (chapter) => {
    const [first, second] = chapter.levels.map((id) => levelOf(id, 2));
    const specialist = specialistOf(chapter.id);
    expect(first.enemy.map(({ kind }) => kind)).toContain(specialist.id);
    expect([first, second].map((level) => fieldByThen(level).kinds.includes(specialist))).toEqual([
      false,
      true,
    ]);
  },
);

describe.each(RECUT)('level $id', (level) => {
  const { id, ruleset, arena, enemy, knownWin, starsUnder } = level;

  function expectOwnedAndLegal(army) {
    expect(lineUpRefusal(ruleset, army, 0, arena, { kind: 'bagua', bagua: fullBudget(id) })).toBeNull();
    for (const unit of army) expect(fieldByThen(level).kinds).toContain(kindOf(ruleset, unit));
  }

  test('has a three-star win from the kinds owned by then', () => {
    expectOwnedAndLegal(knownWin);
    expect(playLevel(id, knownWin, 2).winner).toBe(0);
    expect(starsFor(id, knownWin, ruleset)).toBe(3);
    expect(starsUnder[1]).toBeLessThan(starsUnder[0]);
    expect(starsUnder[0]).toBeLessThanOrEqual(fullBudget(id));
  });

  test('has a line-up that does its feat', () => {
    expectOwnedAndLegal(featLineUpOf(id));
    expect(doesFeat(level, featLineUpOf(id))).toBe(true);
  });

  test('stands its enemy on the floor, clear of each other and of rocks', () => {
    const { rocks, cliffs = [] } = arena.terrain;
    const bodies = enemy.map((foe) => ({ ...foe, radius: kindOf(ruleset, foe).radius }));
    for (const [i, body] of bodies.entries()) {
      expect(Math.abs(body.x) + body.radius).toBeLessThanOrEqual(arena.width / 2);
      expect(Math.abs(body.y) + body.radius).toBeLessThanOrEqual(arena.height / 2);
      const others = [...bodies.slice(0, i), ...rocks, ...cliffs];
      expect(others.filter((other) => distance(body, other) < body.radius + other.radius)).toEqual([]);
    }
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { coach, fieldFor, opponent, randomArmy } from '$lib/battle/bot';
import { findRuleset, FIRST_RULESET, RULESETS } from '$lib/battle/content';
import { buildLevel } from '$lib/battle/content/level';
import { readBattleCode, writeBattleCode } from '$lib/battle/link';
import {
  arenaFor,
  armyCost,
  ELEMENT_ORDER,
  kindOf,
  lineUpRefusal,
  placementOf,
} from '$lib/battle/rules/engine';
import { simulate, startFight } from '$lib/battle/rules/engine';
import { chanceFor } from '$lib/core/chance';
import { finish, run, unit } from '../../fixtures/battle-armies';
import { DRUMMER, TEST_RULESET } from '../../fixtures/battle-ruleset';

describe.each([...RULESETS, TEST_RULESET])('the ruleset $id', (ruleset) => {
  test('is plain data, with one kind to an id and a plain spirit for each element', () => {
    expect(structuredClone(ruleset)).toEqual(ruleset);
    expect(new Set(ruleset.kinds.map(({ id }) => id)).size).toBe(ruleset.kinds.length);
    expect(ELEMENT_ORDER.map((element) => kindOf(ruleset, { element }).id)).toEqual(ELEMENT_ORDER);
  });

  test('gives each radius to an effect that reaches round its mark, and counts in whole ticks', () => {
    for (const { when, then } of ruleset.kinds.flatMap(({ abilities }) => abilities)) {
      if (then.reaches || then.at === 'thickestCrowd') expect(then.radius).toBeGreaterThan(0);
      expect([when.every, when.warning ?? 1].every((n) => Number.isInteger(n) && n > 0)).toBe(true);
    }
  });

  test.each(Object.keys(ruleset.floors))('carries an army on its %s floor through a link', (floor) => {
    const limit = { kind: 'count', count: 10 };
    const field = fieldFor(1, arenaFor(ruleset, limit, floor), limit, ruleset);
    const battle = { kind: 'beat', ruleset, limit, floor, placements: randomArmy(chanceFor(1), field) };
    expect(readBattleCode(writeBattleCode(battle), [ruleset]).value).toEqual(battle);
  });
});

test('a ruleset is found by an id of its own, and no id means the first', () => {
  expect(RULESETS.map(({ id }) => RULESETS.indexOf(findRuleset(id)))).toEqual([...RULESETS.keys()]);
  expect([findRuleset(), findRuleset('elements-99')]).toEqual([FIRST_RULESET, undefined]);
});

test('the engine, bots and links name no unit or ability', () => {
  const names = FIRST_RULESET.kinds.flatMap(({ id, abilities }) => [id, ...abilities.map(({ id }) => id)]);
  const naming = ['rules', 'bot', 'link']
    .flatMap((folder) => readdirSync(`src/lib/battle/${folder}`).map((file) => `${folder}/${file}`))
    .filter((file) =>
      new RegExp(`'(${names.join('|')})'`).test(readFileSync(`src/lib/battle/${file}`, 'utf8')),
    );
  // The order of the cycles, and the released tables.
  expect(naming).toEqual(['rules/elements.ts', 'rules/index.ts']);
});

describe('a new unit with a new ability', () => {
  const ruleset = TEST_RULESET;
  const limit = { kind: 'bagua', bagua: 1000 };
  const arena = ruleset.floors.standard;
  const drummer = (x, y) => placementOf(DRUMMER, 0, { x, y });
  const army = [drummer(0, 160), unit('fire', 0, 0, 110)];
  const enemy = [unit('fire', 1, -20, -60), unit('fire', 1, 20, -60)];

  test('is placed by its own cost and radius, and only under its ruleset', () => {
    const refusalAt = (gap) =>
      lineUpRefusal(ruleset, [drummer(0, 99), unit('fire', 0, gap, 99)], 0, arena, limit);
    expect([armyCost(ruleset, army), refusalAt(31), refusalAt(32)]).toEqual([500, 'onUnit', null]);
    expect(lineUpRefusal(FIRST_RULESET, army, 0, arena, limit)).toBe('tooMany');
    expect(() => simulate({ ruleset: FIRST_RULESET, placements: army, arena })).toThrow(
      'elements-1 has no earth unit called drummer',
    );
  });

  test('warns, and shields its ally', () => {
    const events = run(startFight({ ruleset, placements: [...army, ...enemy], arena }), 60);
    expect(events.filter(({ unit, kind }) => unit === 0 && kind !== 'hit')).toMatchObject([
      { tick: 30, kind: 'warning' },
      { tick: 60, kind: 'power' },
      { tick: 60, kind: 'shield', other: 1, amount: 120 },
    ]);
  });

  test('stands in a level', () => {
    const row = { id: 101, starsUnder: [900, 800], enemy: { drummer: [[0, -90]] } };
    expect(buildLevel(ruleset, row).enemy).toEqual([
      { element: 'earth', kind: 'drummer', side: 1, x: 0, y: -90 },
    ]);
    expect(() => buildLevel(FIRST_RULESET, row)).toThrow('Level 101 places drummer');
  });

  test('is kept and fought with by the coach', () => {
    const winnerWith = (army) => simulate({ ruleset, placements: [...army, ...enemy], arena }).winner;
    expect(winnerWith([army[0]])).toBe(1);
    const advice = finish(coach({ ruleset, army: [army[0]], enemy, arena, bagua: 600, seed: 1 }));
    expect(lineUpRefusal(ruleset, advice.army, 0, arena, { kind: 'bagua', bagua: 600 })).toBeNull();
    expect(winnerWith(advice.army)).toBe(0);
    expect(advice.army.map(({ kind }) => kind)).toContain('drummer');
  });

  test('is fielded by the opponent on a new floor, and the fight ends the same after a link', () => {
    const narrow = ruleset.floors.narrow;
    const rivals = [1, 2, 3, 4, 5, 6].map((seed) =>
      finish(opponent({ ruleset, floor: 'narrow', army, limit, strength: 'normal', seed })),
    );
    for (const rival of rivals) expect(lineUpRefusal(ruleset, rival, 1, narrow, limit)).toBeNull();
    const placements = [...army, ...rivals.find((rival) => rival.some(({ kind }) => kind === 'drummer'))];
    const code = writeBattleCode({ kind: 'watch', ruleset, limit, floor: 'narrow', placements });
    const { value } = readBattleCode(code, [...RULESETS, ruleset]);
    expect(simulate({ ...value, arena: arenaFor(value.ruleset, value.limit, value.floor) })).toEqual(
      simulate({ ruleset, placements, arena: narrow }),
    );
    expect(readBattleCode(code)).toEqual({ ok: false, reason: 'newer' });
  });

  test('stops being placed by a bot when the floor is full', () => {
    const [tiny, sandbox] = [{ width: 80, height: 120 }, { kind: 'sandbox' }];
    const crowd = randomArmy(chanceFor(1), fieldFor(0, tiny, sandbox, ruleset));
    expect(lineUpRefusal(ruleset, crowd, 0, tiny, sandbox)).toBeNull();
  });
});

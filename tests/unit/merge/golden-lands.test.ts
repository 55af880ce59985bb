// Saves and links hold only a land's id and its moves, so a failure here means that players' games would break.
import { describe, expect, test } from 'vitest';
import { LANDS } from '../../../src/lib/merge/content/lands';
import { replay, startGame } from '../../../src/lib/merge/rules';
import recorded from '../../fixtures/merge-lands.json';
import { summaryOf } from './games';
import { digest } from './golden';

test('every land is recorded, and none is taken out', () => {
  expect(LANDS.map(({ id }) => id)).toEqual(Object.keys(recorded));
});

describe.each(LANDS)('$id', (rules) => {
  const start = (seed) => startGame(rules, Object.keys(rules.modes)[0], seed);

  test('has the tables that it was recorded with', () => {
    expect(digest(rules)).toBe(recorded[rules.id].rules);
  });

  test('replays its golden games, which raise the landmark and end both ways', () => {
    const { games } = recorded[rules.id];
    for (const { seed, log, summary } of games) expect(summaryOf(start(seed), log)).toBe(summary);
    const ends = games.map(({ seed, log }) => replay(start(seed), log));
    expect(ends.some(({ board }) => board.includes(rules.land.landmark))).toBe(true);
    expect(new Set(ends.map(({ over }) => over))).toEqual(new Set(['steps', 'full']));
  });
});

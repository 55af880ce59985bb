// The fixtures were recorded by the released code, commit 1c7f1db. They are never recorded again: a failure
// here means that players' saved games and links, or outside programs, would break.
import { describe, expect, test } from 'vitest';
import * as bot from '../../../src/lib/merge/bot';
import { MEADOW } from '../../../src/lib/merge/content/meadow';
import * as rules from '../../../src/lib/merge/rules';
import exported from '../../fixtures/merge-exports.json';
import golden from '../../fixtures/merge-golden.json';
import { summaryOf } from './games';
import { callsOf, digest, sampleOf } from './golden';

/** Each is a mode or a position, a seed, a log, and the summary of what came of it. */
const GAMES = golden.games
  .map((line) => line.split('|'))
  .map(([start, seed, log, recorded]) => [start, Number(seed), log, recorded]);

/** The first golden game or star that `ruleset` does not give as recorded. */
function firstDifference(ruleset) {
  const open = (start, seed) =>
    start in ruleset.modes
      ? rules.startGame(ruleset, start, seed)
      : rules.openPosition(ruleset, start, seed).game;
  return (
    golden.stars.find(([mode, score, stars]) => rules.starsAt(ruleset, mode, score) !== stars) ??
    GAMES.find(([start, seed, log, recorded]) => summaryOf(open(start, seed), log) !== recorded)
  );
}

const copyOf = (value) => JSON.parse(JSON.stringify(value));

function pathsToNumbers(value, path = []) {
  if (typeof value === 'number') return [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => pathsToNumbers(inner, [...path, key]));
}

function changed(ruleset, path, by) {
  const copy = copyOf(ruleset);
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] += by;
  return copy;
}

describe('the golden games', { timeout: 60_000 }, () => {
  test('are 264, and all replay as recorded', () => {
    expect(GAMES).toHaveLength(264);
    // A copy, as in the next test, so that only the changed number can be what fails there.
    expect(firstDifference(copyOf(MEADOW))).toBeUndefined();
  });

  test('fail when any one number of the ruleset goes up or down by one', () => {
    const paths = pathsToNumbers(MEADOW);
    expect(paths.length).toBeGreaterThan(70);
    const unnoticed = paths.filter((path) =>
      [1, -1].some((by) => !firstDifference(changed(MEADOW, path, by))),
    );
    expect(unnoticed).toEqual([]);
  });
});

describe('the released exports', { timeout: 60_000 }, () => {
  const api = { ...rules, ...bot };
  const calls = callsOf(api, sampleOf(api, GAMES));

  test.each(Object.entries(exported))('%s gives what it gave', (name, recorded) => {
    expect(digest(typeof api[name] === 'function' ? calls[name]() : api[name])).toBe(recorded);
  });
});

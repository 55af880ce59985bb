import { expect, test } from 'vitest';
import { ELEMENTS_2, FIRST_RULESET } from '$lib/battle/content';
import { RECUT } from '../../fixtures/battle-campaign';
import { goldenFights, levelDigest, replay } from '../../fixtures/golden/battle-2';
import GOLDEN from '../../fixtures/golden/battle-2.json';
import { nudged, numbersIn } from '../../fixtures/golden/nudge';

const LEVELS = RECUT.filter(({ id }) => id <= 22);
const FIGHTS = goldenFights(ELEMENTS_2, LEVELS);

test('every recorded fight of the second ruleset takes the course that it took', { timeout: 60_000 }, () => {
  expect(Object.fromEntries(FIGHTS.map((fight) => [fight.name, replay(ELEMENTS_2, fight)]))).toEqual(
    GOLDEN.fights,
  );
});

test('every level of the second edition asks what it asked', () => {
  expect(Object.fromEntries(LEVELS.map((level) => [level.id, levelDigest(level)]))).toEqual(GOLDEN.levels);
});

test(
  'a change to any number that the second ruleset adds changes a recorded fight',
  { timeout: 60_000 },
  () => {
    const inherited = new Set(numbersIn(FIRST_RULESET).map(String));
    const paths = numbersIn(ELEMENTS_2).filter((path) => !inherited.has(String(path)));
    const isCaught = (ruleset) =>
      FIGHTS.some((fight) => replay(ruleset, fight) !== GOLDEN.fights[fight.name]);
    expect(paths.length).toBeGreaterThan(60);
    expect(paths.filter((path) => !isCaught(nudged(ELEMENTS_2, path)))).toEqual([]);
  },
);

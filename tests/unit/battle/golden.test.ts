import { expect, test, vi } from 'vitest';
import * as campaign from '$lib/battle/campaign';
import { FIRST_RULESET } from '$lib/battle/content';
import * as released from '$lib/battle/rules';
import * as engine from '$lib/battle/rules/engine';
import { exportDigests, goldenFights, replay } from '../../fixtures/golden/battle';
import GOLDEN from '../../fixtures/golden/battle.json';
import { nudged, numbersIn } from '../../fixtures/golden/nudge';

// These tests guard the released chapters, and leave out any that follow. `levels.test.ts` states how many there are.
vi.mock('$lib/battle/content/levels', async (original) => {
  const content = await original();
  return { ...content, LEVELS: content.LEVELS.filter(({ id }) => id <= 22) };
});
vi.mock('$lib/battle/content/chapters', async (original) => {
  const content = await original();
  return { ...content, CHAPTERS: content.CHAPTERS.filter(({ id }) => id <= 6) };
});

const FIGHTS = goldenFights(campaign.LEVELS);

const boundTo = (ruleset) => ({
  arenaFor: (limit) => engine.arenaFor(ruleset, limit),
  armyCost: (army) => engine.armyCost(ruleset, army),
  nearestSpot: (...spot) => engine.nearestSpot(ruleset, ...spot),
  startFight: (placements, arena) => engine.startFight({ ruleset, placements, arena }),
  stepFight: engine.stepFight,
});

test('every recorded fight takes the course that it took in the release', { timeout: 60_000 }, () => {
  expect(FIGHTS.length).toBeGreaterThan(300);
  expect(Object.fromEntries(FIGHTS.map((fight) => [fight.name, replay(released, fight)]))).toEqual(
    GOLDEN.fights,
  );
});

test('every released export gives what it gave', { timeout: 60_000 }, () => {
  expect(exportDigests(released, campaign)).toMatchObject(GOLDEN.exports);
});

test(
  'a change to any one number of the released ruleset changes a recorded fight',
  { timeout: 60_000 },
  () => {
    // The odd ones first, as the time limit and the sandbox's size show nowhere else.
    const fights = [...FIGHTS.filter(({ name }) => /^(out of time|sandbox 1)$/.test(name)), ...FIGHTS];
    const isCaught = (ruleset, among = fights) =>
      among.some((fight) => replay(boundTo(ruleset), fight) !== GOLDEN.fights[fight.name]);
    const paths = numbersIn(FIRST_RULESET);
    expect(paths.length).toBeGreaterThan(100);
    expect(isCaught(FIRST_RULESET, fights.slice(0, 12))).toBe(false);
    expect(paths.filter((path) => !isCaught(nudged(FIRST_RULESET, path)))).toEqual([]);
  },
);

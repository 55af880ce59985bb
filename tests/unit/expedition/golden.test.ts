import { expect, test } from 'vitest';
import { writeRunCode } from '../../../src/lib/expedition/link';
import { findRules, RULES } from '../../../src/lib/expedition/rules';
import { digestOf, replayOf, summaryOf } from '../../fixtures/golden/expedition';
import golden from '../../fixtures/golden/expedition.json';

test('no number of a ruleset has changed', () => {
  for (const [id, digest] of Object.entries(golden.rulesets)) expect(digestOf(findRules(id))).toBe(digest);
  expect(golden.rulesets).toHaveProperty(RULES.id);
});

test.each(golden.runs)('the link of $name replays as it always has', ({ code, summary }) => {
  const replay = replayOf(code);
  expect(summaryOf(replay)).toEqual(summary);
  expect(writeRunCode(replay.run)).toBe(code);
});

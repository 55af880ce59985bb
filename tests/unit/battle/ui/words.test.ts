import { expect, test } from 'vitest';
import { RULESETS } from '../../../../src/lib/battle/content';
import en from '../../../../src/lib/i18n/en/elements';

// The other languages have the same keys, or they would not type-check.
test.each(RULESETS)('every kind and ability of $id has its words', ({ kinds }) => {
  expect(kinds.filter(({ id }) => !(id in en.names || id in en.kinds))).toEqual([]);
  expect(kinds.flatMap(({ abilities }) => abilities).filter(({ id }) => !(id in en.abilities))).toEqual([]);
});

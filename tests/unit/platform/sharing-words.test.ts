// A dictionary imports no code, so these lines spell their figures out.
import { expect, test } from 'vitest';
import { MAX_PASTED_CHARACTERS } from '../../../src/lib/core/share-code';
import en from '../../../src/lib/i18n/en/sharing';
import zh from '../../../src/lib/i18n/zh/sharing';
import { MAX_SHARED_MOVES } from '../../../src/lib/merge/link';

test.each([en, zh])('the refusal of a long link names the true limits', ({ refusal }) => {
  const figures = refusal.tooLong.replaceAll(',', '').match(/\d+/g).map(Number);
  expect(figures).toEqual([MAX_PASTED_CHARACTERS, MAX_SHARED_MOVES]);
});

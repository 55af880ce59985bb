import { clipped } from '$lib/ui/clipped';
import { expect, test } from 'vitest';

test('a long quote is marked as cut, between whole characters', () => {
  expect(['ab', 'abc', 'a𠀀𠀀'].map((text) => clipped(text, 2))).toEqual(['ab', 'ab…', 'a𠀀…']);
});

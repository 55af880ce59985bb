import { expect, test } from 'vitest';
import { deliberatePresses } from '../../../src/lib/ui/deliberate-press';

/** Those of the presses that count, on a result shown at 5,000 ms. */
function counted(times, repeat = false) {
  const isDeliberate = deliberatePresses(5000);
  return times.filter((timeStamp) => isDeliberate({ timeStamp, repeat }));
}

test('a press counts once the result has been up for a second', () => {
  expect(counted([4990, 5500, 6000])).toEqual([6000]);
});

test('a drummed key counts only after a pause', () => {
  expect(counted([5200, 5500, 5800, 6100, 6400, 6700, 7200])).toEqual([7200]);
});

test('a held key never counts, however slowly it repeats', () => {
  expect(counted([5500, 7000, 9000], true)).toEqual([]);
});

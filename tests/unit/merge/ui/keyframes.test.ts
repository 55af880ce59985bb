import { expect, test } from 'vitest';
import * as exported from '../../../../src/lib/merge/ui/board/keyframes';

const { stretched, ...keyframes } = exported;

test('a motion holds still before its start and after its end', () => {
  const frames = [{ scale: 1 }, { scale: 2, offset: 0.25 }, { scale: 3 }];
  expect(stretched({ frames, start: 200, end: 600 }, 1000)).toEqual(
    [
      [1, 0],
      [1, 0.2],
      [2, 0.3],
      [3, 0.6],
      [3, 1],
    ].map(([scale, offset]) => ({ scale, offset })),
  );
});

test.each(Object.entries(keyframes))('%s can be stretched without drifting while it waits', (_, given) => {
  const frames = typeof given === 'function' ? given([1, 0]) : given;
  const moved = new Set(frames.flatMap(Object.keys).filter((key) => key !== 'offset' && key !== 'easing'));
  for (const end of [frames[0], frames.at(-1)])
    expect(Object.keys(end)).toEqual(expect.arrayContaining([...moved]));
  const offsets = stretched({ frames, start: 90, end: 350 }, 350).map(({ offset }) => offset);
  expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
});

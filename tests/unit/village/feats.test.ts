import { MONUMENT_SITES } from '$lib/village/monuments';
import { expect, test } from 'vitest';
import { featsDone, GUARDIAN_LEVELS, LANDMARKS } from '../../../src/routes/village/feats';
import { MONUMENT_DRAWINGS } from '../../../src/routes/village/monument-drawings';

const feats = (progress) => featsDone({ made: [], days: [], stars: {}, ...progress });
const WEEK = ['02-25', '02-26', '02-27', '02-28', '03-01', '03-02', '03-03'].map((day) => `2027-${day}`);

test('a palace and a landmark each leave a monument, and lesser pieces none', () => {
  expect(feats({ made: [...'123456'] })).toEqual([]);
  expect(feats({ made: ['7', 'z'] })).toEqual(['palace', 'lake']);
});

test('seven days running leave a monument, which a later gap does not take away', () => {
  expect(feats({ days: [...WEEK.slice(1), '2027-03-05'] })).toEqual([]);
  expect(feats({ days: ['2027-04-01', ...WEEK.toReversed()] })).toEqual(['streak']);
});

test('a guardian leaves a monument once its own level is won', () => {
  const level = GUARDIAN_LEVELS.zhurong;
  expect(feats({ stars: { [level - 1]: 3, [level]: 0 } })).toEqual([]);
  expect(feats({ stars: { [level]: 1 } })).toEqual(['zhurong']);
});

test('every monument can be earned, and has a site and a drawing', () => {
  const all = feats({
    made: ['7', ...Object.values(LANDMARKS)],
    days: WEEK,
    stars: Object.fromEntries(Object.values(GUARDIAN_LEVELS).map((level) => [level, 1])),
  });
  expect(all.toSorted()).toEqual(Object.keys(MONUMENT_SITES).toSorted());
  expect(all.filter((id) => !MONUMENT_DRAWINGS[id])).toEqual([]);
});

import { afterEach, expect, test, vi } from 'vitest';
import {
  dailySeed,
  dayBefore,
  dayOf,
  dayOfSeed,
  isDay,
  newGame,
  streak,
} from '../../../../src/lib/merge/rules';
import { playOn, randomMove } from '../games';

afterEach(() => vi.unstubAllEnvs());

function dayIn(zone, instant) {
  vi.stubEnv('TZ', zone);
  return dayOf(new Date(instant));
}

test.each([
  ['Asia/Shanghai', '2026-12-31T16:00Z', '2026-12-31', '2027-01-01'],
  ['Pacific/Kiritimati', '2027-02-28T10:00Z', '2027-02-28', '2027-03-01'],
  ['Pacific/Pago_Pago', '2027-03-01T11:00Z', '2027-02-28', '2027-03-01'],
  // A day of 23 hours, then one of 25.
  ['America/New_York', '2026-03-08T05:00Z', '2026-03-07', '2026-03-08'],
  ['America/New_York', '2026-03-09T04:00Z', '2026-03-08', '2026-03-09'],
  ['America/New_York', '2026-11-01T04:00Z', '2026-10-31', '2026-11-01'],
  ['America/New_York', '2026-11-02T05:00Z', '2026-11-01', '2026-11-02'],
  // Here the clocks skip midnight itself.
  ['America/Sao_Paulo', '2018-11-04T03:00Z', '2018-11-03', '2018-11-04'],
])('in %s the day turns at %s', (zone, midnight, before, after) => {
  expect(dayIn(zone, Date.parse(midnight) - 1)).toBe(before);
  expect(dayIn(zone, midnight)).toBe(after);
  expect(streak([before, after], after)).toBe(2);
});

test('a date has one board in UTC+14 and UTC−11, and the next date another', () => {
  const board = (zone, instant) => newGame('daily', dailySeed(dayIn(zone, instant))).board;
  const east = board('Pacific/Kiritimati', '2027-06-14T10:30Z');
  expect(board('Pacific/Pago_Pago', '2027-06-16T10:30Z')).toEqual(east);
  expect(board('Pacific/Kiritimati', '2027-06-15T10:30Z')).not.toEqual(east);
});

test('a daily game ends as the day it began, and no other mode has its board', () => {
  const start = newGame('daily', dailySeed('2027-01-09'));
  expect(dayOfSeed(playOn(start, randomMove(1)).seed)).toBe('2027-01-09');
  expect(newGame('classic', start.seed).board).not.toEqual(start.board);
});

test('the day before agrees with the calendar from 1999 to 2101', () => {
  const day = (n) => new Date(Date.UTC(1999, 0, n)).toISOString().slice(0, 10);
  const days = Array.from({ length: 103 * 365 }, (_, n) => day(n));
  expect(days.filter((today, n) => dayBefore(today) !== day(n - 1) || !isDay(today))).toEqual([]);
});

test.each(['2027-02-29', '2100-02-29', '2027-04-31', '2027-13-01', '2027-01-00', '2027-1-1', ''])(
  '"%s" is not a day',
  (text) => expect(isDay(text)).toBe(false),
);

test('a streak stands until a whole day is missed', () => {
  const played = ['2028-02-26', '2028-03-01', '2028-02-28', '2028-02-29'];
  expect(['2028-03-01', '2028-03-02', '2028-03-03'].map((today) => streak(played, today))).toEqual([3, 3, 0]);
  expect(streak([], '2028-03-01')).toBe(0);
});

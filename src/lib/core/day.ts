/** A date on the player's own calendar, as `YYYY-MM-DD`. With no time in it, no time zone can shift it. */
export type Day = string;

interface LocalDate {
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
}

const pad = (value: number, digits: number): string => `${value}`.padStart(digits, '0');

const dayFrom = (year: number, month: number, date: number): Day =>
  `${pad(year, 4)}-${pad(month, 2)}-${pad(date, 2)}`;

export const dayOf = (now: LocalDate): Day => dayFrom(now.getFullYear(), now.getMonth() + 1, now.getDate());

/** The year, month and date. */
export const partsOf = (day: Day): number[] => day.split('-').map(Number);

function daysIn(year: number, month: number): number {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

export function isDay(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year, month, date] = partsOf(text);
  return month >= 1 && month <= 12 && date >= 1 && date <= daysIn(year, month);
}

export function dayBefore(day: Day): Day {
  const [year, month, date] = partsOf(day);
  if (date > 1) return dayFrom(year, month, date - 1);
  return month > 1 ? dayFrom(year, month - 1, daysIn(year, month - 1)) : dayFrom(year - 1, 12, 31);
}

/** A day's seed is its digits, so a daily game always knows which day it belongs to. */
export const dailySeed = (day: Day): number => Number(day.replaceAll('-', ''));

export const dayOfSeed = (seed: number): Day =>
  dayFrom(Math.floor(seed / 10_000), Math.floor(seed / 100) % 100, seed % 100);

/** Days played in a row up to today. A streak that reached yesterday still stands until today is out. */
export function streak(played: readonly Day[], today: Day): number {
  const days = new Set(played);
  let count = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) count++;
  return count;
}

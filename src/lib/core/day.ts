/** A date on the player's own calendar, as `YYYY-MM-DD`. With no time in it, no time zone can shift it. */
export type Day = string;

interface LocalDate {
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
}

const pad = (value: number, digits: number): string => `${value}`.padStart(digits, '0');

export const dayFrom = (year: number, month: number, date: number): Day =>
  `${pad(year, 4)}-${pad(month, 2)}-${pad(date, 2)}`;

export const dayOf = (now: LocalDate): Day => dayFrom(now.getFullYear(), now.getMonth() + 1, now.getDate());

/** The year, month and date, as `dayFrom` takes them. */
export const partsOf = (day: Day): number[] => day.split('-').map(Number);

// Dates as the current language writes them.
import type { Day } from '../core/day';
import { locale } from './language.svelte';

/** A day has no time zone, so it is read and written in the same one. */
const writeDay = (day: Day, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${day}T00:00Z`).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });

/** Dec */
export const monthOf = (day: Day): string => writeDay(day, { month: 'short' });

/** 26 Dec */
export const shortDay = (day: Day): string => writeDay(day, { month: 'short', day: 'numeric' });

/** 26 Dec 2026 */
export const fullDay = (day: Day): string => writeDay(day, { dateStyle: 'medium' });

/** 26 Dec 2026, 09:30, on the player's own clock. */
export const dateAndTime = (time: number | Date): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

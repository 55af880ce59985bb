// Dictionaries use these, and scripts read dictionaries without Svelte, so the app hands its locale in.
let locale = (): string => 'en';

export function writeNumbersIn(current: () => string): void {
  locale = current;
}

const formats: Record<string, Intl.NumberFormat> = {};

/** 12,345, as the current language writes it. */
export const grouped = (value: number): string =>
  (formats[locale()] ??= new Intl.NumberFormat(locale())).format(value);

/** "1 coin", "2 coins", for English. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

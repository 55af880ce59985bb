// Dictionaries use these, and scripts read dictionaries without Svelte, so the app hands its language's mark in.
let thousands = (): string => ',';

export function groupNumbersBy(mark: () => string): void {
  thousands = mark;
}

/** 12,345, as the current language writes it. Not by `Intl`, whose first use adds a tenth to a start. */
export const grouped = (value: number): string =>
  String(+value.toFixed(3)).replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, thousands()));

/** "1 coin", "2 coins", for English. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

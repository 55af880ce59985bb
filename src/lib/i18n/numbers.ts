/** 12,345, as both languages write it. `Intl` would add tens of milliseconds to the first paint. */
export const grouped = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 coin", "2 coins", for English. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

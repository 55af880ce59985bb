/** The addresses of the battle's screens. */
import { address, paramOf } from '$lib/platform/address';
import { FIRST_RULESET } from '../content';
import type { Ruleset } from '../rules/engine';

export const startAddress = (): string => address('/battle/');
export const mapAddress = (): string => address('/battle/levels/');
export const freeAddress = (): string => address('/battle/free/');
export const levelAddress = (id: number | string): string =>
  address(`/battle/play/?level=${encodeURIComponent(id)}`);
export const sharedAddress = (code: string): string => address(`/battle/shared/#${code}`);

export const helpAddress = (ruleset: Ruleset): string =>
  address(`/battle/help/${ruleset.id === FIRST_RULESET.id ? '' : `?rules=${ruleset.id}`}`);

/** Where the last result of the battle at one of the addresses above is shown. */
export function resultAddress(battle: string): string {
  const url = new URL(battle, location.href);
  url.searchParams.set('show', 'result');
  return url.pathname + url.search + url.hash;
}

export const isResultAddress = (url: URL): boolean => paramOf(url, 'show') === 'result';

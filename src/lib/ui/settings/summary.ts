import { dateAndTime } from '$lib/i18n/dates';
import { settingsText } from '$lib/i18n/settings';
import type { ReplacedSave } from '$lib/save/restore';
import { checkPart, PURSE, type Part, type Parts } from '$lib/save/part';

/** What the settings need to know of the games. The route supplies it, as no shared folder imports one. */
export interface Games {
  parts: readonly Part<unknown>[];
  summarize(parts: Parts): { best: number; stars: number; built: number; runs: number };
}

/** The figures by which a player tells one save from another. */
export const FIGURES = ['coins', 'best', 'stars', 'built', 'runs'] as const;

export const figuresOf = (parts: Parts, games: Games): Record<(typeof FIGURES)[number], number> => ({
  coins: checkPart(parts, PURSE).value,
  ...games.summarize(parts),
});

export function replacedName({ at }: ReplacedSave): string {
  const { setAside, undated } = settingsText().replaced;
  return at === null ? undated : setAside(dateAndTime(at));
}

// The addresses of Merge Village. A result and its review are views of a game's address, named by `show`.
import { page } from '$app/state';
import { address, codeOf, paramOf } from '$lib/platform/address';
import { cameFrom, goBack, navigate } from '$lib/platform/navigation.svelte';
import { ALL_MODES, FIRST_RULESET } from '../content';
import type { GameAddress } from '../controller/guest';
import type { Mode, Ruleset } from '../rules';

export type View = 'board' | 'result' | 'review';

/** What `/merge/play/` opens with no `mode`. */
export const MAIN_MODE = 'classic';

export function modeAddress(mode: Mode, view: View = 'board'): string {
  const query = [mode !== MAIN_MODE && `mode=${mode}`, view !== 'board' && `show=${view}`].filter(Boolean);
  return address(query.length > 0 ? `/merge/play/?${query.join('&')}` : '/merge/play/');
}

export const sharedAddress = (code: string): string => address(`/merge/shared/#${code}`);

export const rulesAddress = ({ id }: Ruleset): string =>
  address(id === FIRST_RULESET.id ? '/merge/rules/' : `/merge/rules/?ruleset=${id}`);

export const isPlayAddress = (url: URL): boolean => url.pathname === address('/merge/play/');

export const gameAddressOf = (url: URL): GameAddress => ({
  mode: paramOf(url, 'mode') || null,
  position: paramOf(url, 'position'),
  code: codeOf(url),
});

/** The mode of the player's own game that an address names, if it names one. */
export function ownModeOf({ mode, position, code }: GameAddress): Mode | undefined {
  return position === null && !code ? ALL_MODES.find((known) => known === (mode ?? MAIN_MODE)) : undefined;
}

/** The same for every view of one game, whatever else has been added to its address. */
export const gameKeyOf = (url: URL): string | undefined =>
  isPlayAddress(url) ? JSON.stringify(gameAddressOf(url)) : undefined;

export function viewOf(url: URL): View {
  const shown = paramOf(url, 'show');
  return shown === 'result' || shown === 'review' ? shown : 'board';
}

/** Another view of the game on screen. */
export function viewAddress(view: View): string {
  const { pathname } = page.url;
  const { mode, position, code = '' } = gameAddressOf(page.url);
  const query = new URLSearchParams();
  if (mode) query.set('mode', mode);
  if (position !== null) query.set('position', position);
  if (view !== 'board') query.set('show', view);
  return `${pathname}${`${query}` && `?${query}`}${code}`;
}

export const openView = (view: View, { replace = false } = {}): void =>
  void navigate(viewAddress(view), { replace });

/** Does as Back does. With no screen of the app behind this one, it shows the view `beneath`. */
export function closeView(beneath: View): void {
  if (cameFrom()) void goBack(viewAddress(beneath));
  else openView(beneath, { replace: true });
}

/** Steps back to the board if that is where the player came from, so that games do not pile up in the history. */
export function returnToBoard(): void {
  const from = new URL(cameFrom() ?? '/', page.url);
  if (gameKeyOf(from) === gameKeyOf(page.url) && viewOf(from) === 'board') closeView('board');
  else openView('board');
}

import { mended } from '$lib/platform/address';
import type { ClientInit } from '@sveltejs/kit';

/** Escapes each % that does not begin a character, as Kit's router throws on one. */
const decodable = (text: string): string =>
  text.replace(/(%[\da-f]{2})+|%/gi, (run) => {
    try {
      decodeURIComponent(run);
      return run;
    } catch {
      return run.replaceAll('%', '%25');
    }
  });

/** The router has yet to read it. */
function tidyAddress(): void {
  const url = new URL(mended(new URL(location.href)) ?? location.href);
  url.pathname = decodable(url.pathname);
  if (url.hash) url.hash = decodable(url.hash);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}

/** With the fonts at hand, the first screen is laid out once, and not again when they come. On a line they would hold up the scripts. */
function readyFonts(): void {
  if (!navigator.serviceWorker?.controller) return;
  for (const weight of [600, 800]) document.fonts.load(`${weight} 1em Nunito`).catch(() => {});
}

export const init: ClientInit = () => {
  readyFonts();
  tidyAddress();
};

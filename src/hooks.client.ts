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

/** Tidies the address before the router reads it. */
export const init: ClientInit = () => {
  const url = new URL(mended(new URL(location.href)) ?? location.href);
  url.pathname = decodable(url.pathname);
  if (url.hash) url.hash = decodable(url.hash);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
};

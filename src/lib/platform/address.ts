// Addresses as they arrive: chat apps, mail and other sites add to them, and escape parts of them.
import { base } from '$app/paths';

/** An address in the app, under whatever folder it is hosted in. */
export const address = (path: `/${string}`): string => base + path;

/** What a sentence leaves on the end of a link. */
const PUNCTUATION = /[)\]>,;!'"，。；！？、）」】]+\.?$/u;

/** A query parameter, without a second query or the punctuation that was stuck on to it. */
export function paramOf(url: URL, name: string): string | null {
  const query = new URLSearchParams(url.search.replace(/\?|&amp(;|%3B)/gi, '&'));
  const value = query.get(name)?.replace(PUNCTUATION, '');
  // A position has dots and slashes of its own, so they come off a plain word only.
  return value?.replace(/^([\w-]+)[./]$/, '$1') ?? null;
}

/** The `#` part, if it holds a share code or a piece of one. Other sites put their own marks there. */
export function codeOf({ hash }: URL): string | undefined {
  return /^#hz?$|(^|[^a-z])hz[a-z]|^#[0-9a-z]{24,}$/i.test(readable(hash)) ? hash : undefined;
}

/** Text from an address, as a person would write it. A broken escape stays as it is. */
export function readable(escaped: string): string {
  return escaped.replace(/(%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get('_')!);
}

/** What an address with no page probably meant, if it looks damaged on its way. */
export function mended({ pathname, search, hash, origin }: URL): string | undefined {
  const [, page, escaped] = /^(.*?)(%(?:23|3F).*)?$/i.exec(pathname)!;
  const plain = readable(page);
  const path = plain
    .replace(PUNCTUATION, '')
    .replace(/\/(index\.html|\.+|\s+|&.*)$/, '/')
    .replace(/\/{2,}/g, '/');
  if (path === plain && !escaped) return undefined;
  const rest = escaped ? readable(escaped) : '';
  return `${origin}${encodeURI(path)}${rest}${search}${hash}`;
}

// There is no server: this shapes the pages as they are prerendered.
import { building } from '$app/environment';
import type { Handle } from '@sveltejs/kit';

/** Where `app.html` marks their places. Kit's tiny entry files come last, as HTTP/1.1 has only six connections. */
const EARLY_LINKS = {
  '<!-- chunks -->': /<link href="[^"]*\/chunks\/[^"]*" rel="modulepreload">/g,
  '<!-- styles -->': /<link href="[^"]*" rel="stylesheet">/g,
};

function withLargeFilesFirst(html: string): string {
  for (const [place, links] of Object.entries(EARLY_LINKS))
    html = html.replace(links, '').replace(place, html.match(links)?.join('') ?? '');
  return html;
}

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, { transformPageChunk: ({ html }) => (building ? withLargeFilesFirst(html) : html) });

// Rewrites a page's script preloads, so that a start asks for all of them at once, and for the slowest first.
import { readFileSync, statSync } from 'node:fs';
import type { Manifest } from 'vite';

const CLIENT = '.svelte-kit/output/client';
const PRELOAD = /\s*<link href="[^"]+" rel="modulepreload">/g;
/** Smaller scripts only lead on to others. */
const LARGE_BYTES = 1000;

/** What the browser's build wrote. It is there once pages are being prerendered. */
export const clientManifest = (): Manifest =>
  JSON.parse(readFileSync(`${CLIENT}/.vite/manifest.json`, 'utf8'));

/** The scripts that `html` names, and all that they import: Kit leaves out one that its frame may also fetch late. */
function scriptsOf(html: string): string[] {
  const manifest = clientManifest();
  const needed = new Set(Object.values(manifest).filter(({ file }) => html.includes(`${file}" rel=`)));
  for (const { imports = [] } of needed) for (const key of imports) needed.add(manifest[key]);
  return [...needed].map(({ file }) => file).filter((file) => file.endsWith('.js'));
}

const sizeOf = (file: string): number => statSync(`${CLIENT}/${file}`).size;

/**
 * Over HTTP/1.1 a browser fetches six files at a time, so the large go first, and the small arrive while they do.
 * They go before the inline script too, as a browser looks no further ahead than Kit's content security policy.
 */
export function withPreloads(html: string, base: string): string {
  const scripts = scriptsOf(html).sort((a, b) => sizeOf(b) - sizeOf(a));
  const links = (large: boolean): string =>
    scripts
      .filter((file) => sizeOf(file) >= LARGE_BYTES === large)
      .map((file) => `<link href="${base}/${file}" rel="modulepreload">`)
      .join('');
  return html
    .replace(PRELOAD, '')
    .replace('<script', `${links(true)}<script`)
    .replace('</head>', `${links(false)}</head>`);
}

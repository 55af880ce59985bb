// Kit leaves a script out of a page's preloads if its frame may also fetch that script late. A start would then ask
// for it only once the framework runs.
import { readFileSync } from 'node:fs';
import type { Manifest } from 'vite';

/** What the browser's build wrote. It is there once pages are being prerendered. */
export const clientManifest = (): Manifest =>
  JSON.parse(readFileSync('.svelte-kit/output/client/.vite/manifest.json', 'utf8'));

/** The scripts that those named in `html` import, and that it does not name, from the root of the site. */
export function missingPreloads(html: string): string[] {
  const manifest = clientManifest();
  const needed = new Set(Object.values(manifest).filter(({ file }) => html.includes(`${file}" rel=`)));
  for (const { imports = [] } of needed) for (const key of imports) needed.add(manifest[key]);
  return [...needed].map(({ file }) => file).filter((file) => file.endsWith('.js') && !html.includes(file));
}

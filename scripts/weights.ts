// What the built site weighs on the wire.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BASE, OUTPUT } from './site.js';

export const COLD_START_BUDGET = 70_000;
export const PRECACHE_BUDGET = 280_000;

const read = (file: string): Buffer => readFileSync(`${OUTPUT}/${file}`);
const captured = (file: string, pattern: RegExp): string[] => [
  ...new Set([...read(file).toString().matchAll(pattern)].map((match) => match[1])),
];

/** The page and all that it names. A browser test shows that the board is playable with these alone. */
export function coldStartFiles(): string[] {
  const page = 'merge/play/index.html';
  return [page, ...captured(page, /"\/[^"]*?(_app\/[^"]+|favicon\.svg|manifest\.webmanifest)"/g)];
}

/** The service worker, and its list. */
export function precachedFiles(): string[] {
  const urls = captured('service-worker.js', /"url":"([^"]*)"/g).map((url) =>
    url.replace(`${BASE}/`, (base, at) => (at ? base : '')),
  );
  return ['service-worker.js', ...urls.map((url) => (/\.\w+$/.test(url) ? url : `${url}index.html`))];
}

export const totalBytes = (files: readonly string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);

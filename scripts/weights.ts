// What the built site weighs on the wire.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LANGUAGE_FACTS, type Language } from '../src/lib/i18n/languages';
import { OUTPUT } from './site.js';

export const COLD_START_BUDGET = 85_000;
export const PRECACHE_BUDGET = 650_000;

const read = (file: string): Buffer => readFileSync(`${OUTPUT}/${file}`);
const captured = (file: string, pattern: RegExp): string[] => [
  ...new Set([...read(file).toString().matchAll(pattern)].map((match) => match[1])),
];

/**
 * The page and all that it names, with one language's words. A browser test shows that the board is playable
 * with these alone.
 */
export function coldStartFiles(language: Language = 'en'): string[] {
  const page = 'merge/play/index.html';
  const [table] = captured(page, /data-languages="([^"]*)"/g);
  const languages: { tag: string; words: string[] }[] = JSON.parse(table.replaceAll('&quot;', '"'));
  const { words } = languages.find(({ tag }) => tag === LANGUAGE_FACTS[language].tag)!;
  return [
    page,
    ...captured(page, /"\/[^"]*?(_app\/[^"]+|icons\/favicon\.png|manifest\.webmanifest)"/g),
    ...words.map((file) => file.slice(file.indexOf('_app/'))),
  ];
}

/** The service worker, and its list. */
export function precachedFiles(): string[] {
  // The home page is listed by its whole path, and all else from there.
  const files = captured('service-worker.js', /"url":"([^"]*)"/g).map((url) =>
    url.startsWith('/') ? 'index.html' : url.replace(/\/$/, '/index.html'),
  );
  return ['service-worker.js', ...files];
}

export const totalBytes = (files: readonly string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);

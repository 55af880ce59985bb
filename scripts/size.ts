// Checks the built site against its byte budgets, and fails if it is over.
import { LANGUAGES } from '../src/lib/i18n/languages';
import { COLD_START_BUDGET, coldStartFiles, PRECACHE_BUDGET, precachedFiles, totalBytes } from './weights';

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

for (const [name, files, budget] of [
  ...LANGUAGES.map(
    (id) => [`Cold visit to /merge/play/ in ${id}`, coldStartFiles(id), COLD_START_BUDGET] as const,
  ),
  ['All that is precached', precachedFiles(), PRECACHE_BUDGET],
] as const) {
  const bytes = totalBytes(files);
  const verdict = bytes > budget ? 'OVER its budget of' : 'of';
  console.log(`${name}: ${kB(bytes)} gzipped in ${files.length} files, ${verdict} ${kB(budget)}`);
  if (bytes > budget) process.exitCode = 1;
}

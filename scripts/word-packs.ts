// Packs each language's dictionaries into two files, so that a visit to the board waits only for its own words.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { LANGUAGES } from '../src/lib/i18n/languages.ts';
import { clientManifest } from './preloads.ts';

/** The dictionaries that a board reads before anything is fetched late. The build fails if one is missing. */
const BOARD_WORDS = ['app', 'merge-play', 'pieces'];
/** Only the build reads it. */
const NOT_PACKED = ['page'];

const PACKS = ['board', 'rest'];
const INDEX = 'virtual:word-packs';
const idOf = (language: string, pack: string): string => `${INDEX}/words-${language}-${pack}`;

function packCode(language: string, pack: string): string {
  const folder = resolve('src/lib/i18n', language);
  const names = (existsSync(folder) ? readdirSync(folder) : [])
    .map((file) => file.replace(/\.ts$/, ''))
    .filter((name) => !NOT_PACKED.includes(name) && BOARD_WORDS.includes(name) === (pack === 'board'));
  return [
    ...names.map((name, i) => `import d${i} from ${JSON.stringify(resolve(folder, `${name}.ts`))};`),
    `export default { ${names.map((name, i) => `'${name}': d${i}`)} };`,
  ].join('\n');
}

function indexCode(inBrowser: boolean): string {
  const loaders = (language: string): string[] =>
    PACKS.map((pack) =>
      inBrowser || language !== 'en'
        ? `${pack}: () => import('${idOf(language, pack)}')`
        : `${pack}: async () => ({ default: ${pack} })`,
    );
  const builtIn = inBrowser ? [] : PACKS;
  return [
    ...builtIn.map((pack) => `import ${pack} from '${idOf('en', pack)}';`),
    `export const builtIn = { ${builtIn.map((pack) => `...${pack}`)} };`,
    `export const packs = { ${LANGUAGES.map((language) => `'${language}': { ${loaders(language)} }`)} };`,
  ].join('\n');
}

/** The dictionaries named in the board's chunk and in those that it imports. */
function readByBoard(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const first = new Set(
    chunks.filter(({ moduleIds }) => moduleIds.some((id) => /routes.(merge.play.\+page|\+layout)/.test(id))),
  );
  for (const { imports } of first)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  return [...first]
    .flatMap(({ modules }) => Object.values(modules))
    .flatMap(({ code }) =>
      [...(code ?? '').matchAll(/\bdictionary\("([\w-]+)"\)/g)].map((match) => match[1]),
    );
}

export const wordPacks = (): Plugin => ({
  name: 'hezhan-word-packs',
  resolveId: { filter: { id: /^virtual:word-packs/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /virtual:word-packs/ },
    handler(id) {
      const [, language, pack] = id.match(/\/words-(.+)-(\w+)$/) ?? [];
      return pack ? packCode(language, pack) : indexCode(this.environment.config.consumer === 'client');
    },
  },
  generateBundle(_, bundle) {
    if (this.environment.config.consumer !== 'client') return;
    const missing = readByBoard(bundle).filter((name) => !BOARD_WORDS.includes(name));
    if (missing.length > 0)
      this.error(`The board reads ${missing}: load that later, or add it to BOARD_WORDS in word-packs.ts.`);
  },
});

/** Where the browser's build put a pack, from the root of the site. */
export function packFile(language: string, pack: string): string {
  const chunk = Object.values(clientManifest()).find(({ name }) => name === `words-${language}-${pack}`);
  if (!chunk) throw new Error(`The build has no ${pack} pack for ${language}.`);
  return chunk.file;
}

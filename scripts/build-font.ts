// Cuts each face down to the characters that the dictionaries need: Nunito to their Latin, and the brushes to the
// Chinese under any `brush` key.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LANGUAGES } from '../src/lib/i18n/languages';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;

interface Cut {
  /** The file's name in `fonts.css`. */
  name: string;
  face: string;
  characters: string;
  /** A character that a brush lacks would stand out in its title, so it stops the build. */
  isBrush: boolean;
}

const require = createRequire(import.meta.url);
const subset = require('subset-font') as Subset;

const GENERATED = new URL('../src/lib/ui/generated/', import.meta.url);
const TRADITIONAL: string = 'zh-Hant';
const CHINESE = /[\u3000-\uffff]/g;
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
/** Marks that screens and `Intl` write outside any dictionary. */
const MARKS = '\u00a0·×–—−…‘’“”';
const LEAN = { noHinting: true, dropTables: ['BASE', 'gasp', 'vhea', 'vmtx'] };

const distinct = (text: string): string => [...new Set(text)].sort().join('');

function dictionaryFiles(languages: readonly string[]): URL[] {
  return languages.flatMap((language) => {
    const folder = new URL(`../src/lib/i18n/${language}/`, import.meta.url);
    return readdirSync(folder)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => new URL(name, folder));
  });
}

function brushText(value: unknown, inBrush = false): string {
  if (typeof value === 'string') return inBrush ? (value.match(CHINESE) ?? []).join('') : '';
  if (typeof value === 'function' && inBrush) {
    throw new Error(`A brush title must be a plain string, so that its characters are known: ${value}`);
  }
  return Object.entries(value ?? {})
    .map(([key, child]) => brushText(child, inBrush || key === 'brush'))
    .join('');
}

async function brushCharacters(languages: readonly string[]): Promise<string> {
  const dictionaries = await Promise.all(dictionaryFiles(languages).map((file) => import(file.href)));
  return distinct(brushText(dictionaries));
}

function latinCharacters(): string {
  const sources = dictionaryFiles(LANGUAGES).map((file) => readFileSync(file, 'utf8'));
  return distinct(PRINTABLE_ASCII + MARKS + sources.join('').replace(CHINESE, ''));
}

/** The subsetter skips a character it lacks in silence, so cutting to that one gives an empty font. */
async function lacking(font: Buffer, characters: string): Promise<string[]> {
  const empty = await subset(font, '', LEAN);
  const missing = [];
  for (const character of characters) {
    if (empty.equals(await subset(font, character, LEAN))) missing.push(character);
  }
  return missing;
}

async function write({ name, face, characters, isBrush }: Cut): Promise<void> {
  const whole = readFileSync(require.resolve(`@fontsource/${face}-normal.woff`));
  const [file, stampFile] = [new URL(`${name}.woff2`, GENERATED), new URL(`${name}.stamp`, GENERATED)];
  const stamp = createHash('sha256')
    .update(characters)
    .update(whole)
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex');
  if (existsSync(file) && existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;

  const options = { ...LEAN, keepFeatures: isBrush ? [] : ['kern'] };
  const cut = await subset(whole, characters, { ...options, targetFormat: 'sfnt' });
  const missing = isBrush ? await lacking(cut, characters) : [];
  if (missing.length > 0) throw new Error(`The face ${face} lacks ${missing.join(' ')}: reword that title.`);
  const font = await subset(cut, characters, { ...options, targetFormat: 'woff2' });
  writeFileSync(file, font);
  writeFileSync(stampFile, stamp);
  console.log(`${name}.woff2: ${[...characters].length} characters, ${font.length} bytes`);
}

const CUTS: Cut[] = [
  ...[600, 800].map((weight) => ({
    name: `latin-${weight}`,
    face: `nunito/files/nunito-latin-${weight}`,
    characters: latinCharacters(),
    isBrush: false,
  })),
  {
    name: 'brush',
    face: 'ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400',
    characters: await brushCharacters(LANGUAGES.filter((language) => language !== TRADITIONAL)),
    isBrush: true,
  },
  {
    name: 'brush-traditional',
    face: 'lxgw-wenkai-tc/files/lxgw-wenkai-tc-chinese-traditional-700',
    characters: await brushCharacters([TRADITIONAL]),
    isBrush: true,
  },
];

mkdirSync(GENERATED, { recursive: true });
for (const cut of CUTS) await write(cut);

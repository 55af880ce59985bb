// Cuts the brush face down to the Chinese under any `brush` key, and the letters of the two games' names.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LANGUAGES } from '../src/lib/i18n/languages';
import { coarsenOutlines } from './coarse-outlines';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;

const require = createRequire(import.meta.url);
const subset = require('subset-font') as Subset;

const FACE =
  require.resolve('@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff');
const DICTIONARIES = LANGUAGES.map((language) => new URL(`../src/lib/i18n/${language}/`, import.meta.url));
const GENERATED = new URL('../src/lib/ui/generated/', import.meta.url);
const FONT = new URL('brush.woff2', GENERATED);
const STAMP = new URL('brush.stamp', GENERATED);
const LEAN = {
  noHinting: true,
  keepFeatures: [],
  dropTables: ['BASE', 'GDEF', 'GPOS', 'GSUB', 'gasp', 'vhea', 'vmtx'],
};

function brushText(value: unknown, inBrush = false): string {
  if (typeof value === 'string') return inBrush ? value.replace(/[^\u3000-\uffff]/g, '') : '';
  if (typeof value === 'function' && inBrush) {
    throw new Error(`A brush title must be a plain string, so that its characters are known: ${value}`);
  }
  return Object.entries(value ?? {})
    .map(([key, child]) => brushText(child, inBrush || key === 'brush'))
    .join('');
}

async function titleCharacters(): Promise<string> {
  let text = '';
  for (const folder of DICTIONARIES) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.ts'))) {
      text += brushText(await import(new URL(file, folder).href));
    }
    const { merge, battle } = (await import(new URL('app.ts', folder).href)).default.brush;
    text += merge + battle;
  }
  return [...new Set(text)].sort().join('');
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

async function build(characters: string): Promise<Buffer> {
  const cut = await subset(readFileSync(FACE), characters, { ...LEAN, targetFormat: 'sfnt' });
  const missing = await lacking(cut, characters);
  if (missing.length > 0) throw new Error(`The brush face lacks ${missing.join(' ')}: reword that title.`);
  coarsenOutlines(cut);
  return subset(cut, characters, { ...LEAN, targetFormat: 'woff2' });
}

const characters = await titleCharacters();
const stamp = createHash('sha256')
  .update(characters)
  .update(readFileSync(FACE))
  .update(readFileSync(new URL(import.meta.url)))
  .update(readFileSync(new URL('coarse-outlines.ts', import.meta.url)))
  .digest('hex');

if (!existsSync(FONT) || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
  const font = await build(characters);
  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(FONT, font);
  writeFileSync(STAMP, stamp);
  console.log(`Brush font: ${[...characters].length} characters, ${font.length} bytes`);
}

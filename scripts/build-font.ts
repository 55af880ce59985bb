// Cuts each face down to the characters that the dictionaries need: Nunito to their Latin, and the brushes to the
// Chinese under any `brush` key.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LANGUAGES } from '../src/lib/i18n/languages';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;

const require = createRequire(import.meta.url);
const subset = require('subset-font') as Subset;

const GENERATED = new URL('../src/lib/ui/generated/', import.meta.url);
const BRUSHES = [
  {
    family: 'Brush',
    face: 'ma-shan-zheng',
    main: 'chinese-simplified',
    weight: 400,
    languages: LANGUAGES.filter((language) => language !== 'zh-Hant'),
  },
  {
    family: 'BrushTraditional',
    face: 'lxgw-wenkai-tc',
    main: 'chinese-traditional',
    weight: 700,
    languages: ['zh-Hant'],
  },
];
const CHINESE = /[\u3000-\uffff]/g;
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
/** Marks that screens and `Intl` write outside any dictionary. */
const MARKS = '\u00a0·×–—−…‘’“”';
const LEAN = { noHinting: true, keepFeatures: ['kern'], dropTables: ['BASE', 'gasp', 'vhea', 'vmtx'] };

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
async function lacking(font: Buffer, characters: string[]): Promise<string[]> {
  const empty = await subset(font, '', LEAN);
  const missing = [];
  for (const character of characters) {
    if (empty.equals(await subset(font, character, LEAN))) missing.push(character);
  }
  return missing;
}

/** Writes a cut of a face, unless the same cut is there. Returns the characters that the face lacks. */
async function cutFace(name: string, face: string, characters: string): Promise<string> {
  const whole = readFileSync(require.resolve(`@fontsource/${face}-normal.woff`));
  const [file, stampFile] = [new URL(`${name}.woff2`, GENERATED), new URL(`${name}.stamp`, GENERATED)];
  const stamp = createHash('sha256')
    .update(characters)
    .update(whole)
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex');
  const stamped = existsSync(file) && existsSync(stampFile) ? readFileSync(stampFile, 'utf8') : '';
  if (stamped.startsWith(stamp)) return stamped.slice(stamp.length);

  const cut = await subset(whole, characters, { ...LEAN, targetFormat: 'sfnt' });
  const missing = (await lacking(cut, characters.match(CHINESE) ?? [])).join('');
  const font = await subset(cut, characters, { ...LEAN, targetFormat: 'woff2' });
  writeFileSync(file, font);
  writeFileSync(stampFile, stamp + missing);
  console.log(`${name}.woff2: ${[...characters].length} characters, ${font.length} bytes`);
  return missing;
}

/** A face's main file holds the common characters. A rare one is in a numbered slice. */
function sliceHolding(face: string, character: string): string | undefined {
  const slices: Record<string, string> = require(`@fontsource/${face}/unicode.json`);
  const code = character.codePointAt(0)!;
  const holds = (range: string): boolean => {
    const [from, to = from] = range
      .slice(2)
      .split('-')
      .map((hex) => parseInt(hex, 16));
    return from <= code && code <= to;
  };
  return Object.keys(slices)
    .find((slice) => slices[slice].split(',').some(holds))
    ?.replace(/[[\]]/g, '');
}

/** A brush is bold as it is, so it claims every weight. The policy forbids a font that is inlined. */
const fontFace = (family: string, file: string, range: string): string =>
  `@font-face { font-family: ${family}; font-weight: 100 900; unicode-range: ${range}; src: url('./${file}.woff2?no-inline'); font-display: swap; }\n`;

/** Cuts a brush to the titles of its languages, and returns its CSS. No title may mix two faces. */
async function cutBrush({
  family,
  face,
  main,
  weight,
  languages,
}: (typeof BRUSHES)[number]): Promise<string> {
  const fileOf = (slice: string): string => `${face}/files/${face}-${slice}-${weight}`;
  let css = fontFace(family, face, 'U+3000-FFFF');
  for (const rare of await cutFace(face, fileOf(main), await brushCharacters(languages))) {
    const code = rare.codePointAt(0)!.toString(16);
    const slice = sliceHolding(face, rare);
    if (!slice || (await cutFace(`${face}-${code}`, fileOf(slice), rare)))
      throw new Error(`The brush ${face} lacks ${rare}: reword that title.`);
    css += fontFace(family, `${face}-${code}`, `U+${code}`);
  }
  return css;
}

mkdirSync(GENERATED, { recursive: true });
for (const weight of [600, 800])
  await cutFace(`latin-${weight}`, `nunito/files/nunito-latin-${weight}`, latinCharacters());
let css = '';
for (const brush of BRUSHES) css += await cutBrush(brush);
writeFileSync(new URL('brushes.css', GENERATED), css);

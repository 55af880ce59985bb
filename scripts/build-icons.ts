// Composes the app's icons from the games' own drawings. Run it after changing one, and commit static/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';

const STATIC = new URL('../static/', import.meta.url);
const CAT = 'merge/ui/art/cat';
// A launcher cuts its own shape from a square icon, and may keep only the middle 80% of a maskable one.
const ICONS = [
  { name: 'icon-192', side: 192, corner: 14, zoom: 1 },
  { name: 'icon-512', side: 512, corner: 14, zoom: 1 },
  { name: 'maskable-512', side: 512, corner: 0, zoom: 0.72 },
  { name: 'apple-touch-icon', side: 180, corner: 0, zoom: 0.96 },
];

function drawing(name: string, transform: string): string {
  const svg = readFileSync(new URL(`../src/lib/${name}.svg`, import.meta.url), 'utf8').trim();
  const group = svg.replace(/^<svg\s.*?viewBox=".*?"/s, `<g transform="${transform}"`);
  // The tail would only poke out from behind the others.
  return group.replace(/svg>$/, 'g>').replace(/<g class="tail">.*?<\/g>/s, '');
}

function tile(corner: number, picture: string): string {
  const ground = `<rect width="64" height="64" rx="${corner}" fill="#c8432f"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${ground}${picture}</svg>\n`;
}

/** The village's cat between fire and water, before the sun. */
function emblem(zoom: number): string {
  return `<g transform="translate(32 32)scale(${zoom})translate(-32 -32)">
    <circle cx="32" cy="32" r="28" fill="#ffe9a0"/>
    ${drawing(CAT, 'translate(4.7 2)scale(.88)')}
    ${drawing('battle/stage/art/fire', 'translate(-1 36)rotate(-8)scale(.45)')}
    ${drawing('battle/stage/art/water', 'translate(65 36)rotate(8)scale(-.45 .45)')}</g>`;
}

const pictures = [
  ...ICONS.map(({ name, side, corner, zoom }) => ({ name, side, svg: tile(corner, emblem(zoom)) })),
  // A tab has room for the cat's face alone. As an SVG it would hold up the page's start while Chromium draws it.
  { name: 'favicon', side: 32, svg: tile(14, drawing(CAT, 'translate(-11.5 -5)scale(1.4)')) },
];

mkdirSync(new URL('icons/', STATIC), { recursive: true });
for (const { name, side, svg } of pictures) {
  // Flat drawings need few colours, and a palette makes the file a fraction of the size.
  const png = await sharp(Buffer.from(svg), { density: (72 * side) / 64 })
    .png({ palette: true, colours: side > 32 ? 256 : 16, dither: 0, effort: 10 })
    .toBuffer();
  writeFileSync(new URL(`icons/${name}.png`, STATIC), png);
  console.log(`${name}.png: ${png.length} bytes`);
}

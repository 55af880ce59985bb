// Composes the app's icons from the games' own drawings. Run it after changing one, and commit static/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from './chromium.js';
import { indexedPng } from './indexed-png';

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
  const group = svg.replace(/^<svg .*?viewBox=".*?"/, `<g transform="${transform}"`);
  // The tail would only poke out from behind the others.
  return group.replace(/svg>$/, 'g>').replace(/<g class="tail">.*?<\/g>/, '');
}

function tile(corner: number, picture: string): string {
  const ground = `<rect width="64" height="64" rx="${corner}" fill="#c8432f"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${ground}${picture}</svg>\n`;
}

/** The village's cat between fire and water, before the sun. */
function emblem(zoom: number, side: number): string {
  // A large icon is always shown scaled down, which smooths it; hard edges halve its bytes.
  const edges = side >= 512 ? 'crispEdges' : 'auto';
  return `<g shape-rendering="${edges}" transform="translate(32 32)scale(${zoom})translate(-32 -32)">
    <circle cx="32" cy="32" r="28" fill="#ffe9a0"/>
    ${drawing(CAT, 'translate(4.7 2)scale(.88)')}
    ${drawing('battle/stage/art/fire', 'translate(-1 36)rotate(-8)scale(.45)')}
    ${drawing('battle/stage/art/water', 'translate(65 36)rotate(8)scale(-.45 .45)')}</g>`;
}

async function rasterise(page: Page, svg: string, side: number): Promise<Buffer> {
  const base64 = await page.evaluate(
    async ({ svg, side }) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext('2d')!;
      context.drawImage(image, 0, 0, side, side);
      const { data } = context.getImageData(0, 0, side, side);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
    },
    { svg, side },
  );
  return Buffer.from(base64, 'base64');
}

const pictures = [
  ...ICONS.map(({ name, side, corner, zoom }) => ({ name, side, svg: tile(corner, emblem(zoom, side)) })),
  // A tab has room for the cat's face alone. As an SVG it would hold up the page's start while Chromium draws it.
  { name: 'favicon', side: 32, svg: tile(14, drawing(CAT, 'translate(-11.5 -5)scale(1.4)')) },
];

mkdirSync(new URL('icons/', STATIC), { recursive: true });
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  for (const { name, side, svg } of pictures) {
    const png = indexedPng(await rasterise(page, svg, side), side);
    writeFileSync(new URL(`icons/${name}.png`, STATIC), png);
    console.log(`${name}.png: ${png.length} bytes`);
  }
} finally {
  await browser.close();
}

// Checks the built styles and scripts against the browser floor, and fails on anything past it.
import { readdirSync, readFileSync } from 'node:fs';
import { OUTPUT } from '../site.js';
import { FLOOR } from './browsers';
import { scriptOffences } from './scripts';
import { styleOffences } from './styles';

/** What may be past the floor, by the reason why nothing breaks without it. */
const EXCUSED: Record<string, string[]> = {
  'It only polishes': ['text-wrap', 'resize', 'scrollbar-width'],
  'Safari has no forced colours': ['forced-color-adjust'],
  'Kit asks whether it is there': ['navigator.connection'],
  'platform/ asks whether it is there': [
    'navigator.canShare',
    'navigator.share',
    'navigator.userActivation',
    'navigator.vibrate',
    'navigator.wakeLock',
    'requestIdleCallback',
  ],
  'Without it the stage draws on the page': [
    'OffscreenCanvas',
    '.transferControlToOffscreen()',
    '.transferToImageBitmap()',
  ],
};

const excused = new Set(Object.values(EXCUSED).flat());
const files = readdirSync(OUTPUT, { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.(css|js)$/.test(file),
);

for (const file of files) {
  const text = readFileSync(`${OUTPUT}/${file}`, 'utf8');
  for (const [name, browsers] of file.endsWith('.css') ? styleOffences(text) : scriptOffences(text)) {
    if (excused.has(name)) continue;
    console.error(`${name} is missing from ${browsers.join(', ')}: ${file}`);
    process.exitCode = 1;
  }
}

const floor = Object.entries(FLOOR).map((browser) => browser.join(' '));
if (process.exitCode)
  console.error('Give each a fallback. If it has one, excuse it in scripts/floor/check.ts.');
else console.log(`${files.length} built files keep to ${floor.join(', ')}.`);

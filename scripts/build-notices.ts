// Writes static/notices.txt: the licence of every package whose code or glyphs reach the player.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const SHIPPED = [
  '@fontsource/lxgw-wenkai-tc',
  '@fontsource/ma-shan-zheng',
  '@fontsource/nunito',
  '@sveltejs/kit',
  'devalue',
  'esm-env',
  'idb-keyval',
  'pure-rand',
  'svelte',
  'valibot',
  'vite',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];

function noticeOf(name: string): string {
  const folder = `node_modules/${name}`;
  const { version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file.`);
  // Vite's file goes on to list its own build-time dependencies, none of which ship.
  const [licence] = readFileSync(`${folder}/${file}`, 'utf8').split('# Licenses of bundled dependencies');
  return `${'='.repeat(72)}\n${name} ${version}\n\n${licence.trim()}\n`;
}

writeFileSync(
  'static/notices.txt',
  ['Hezhan includes these fonts and these libraries.\n', ...SHIPPED.map(noticeOf)].join('\n'),
);

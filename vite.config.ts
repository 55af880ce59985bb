import { sveltekit } from '@sveltejs/kit/vite';
import { SvelteKitPWA } from '@vite-pwa/sveltekit';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { chunks } from './scripts/chunks.ts';
import { drawings } from './scripts/drawings.ts';
import { BUILD_TARGET } from './scripts/floor/browsers.ts';
import { BASE } from './scripts/site.js';
import { wordPacks } from './scripts/word-packs.ts';
import { SCREENSHOTS } from './src/lib/platform/screenshots.ts';

const scope = `${BASE}/`;
const icon = (name: string, size: number, purpose: string): { src: string } & Record<string, string> => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const NAMES = {
  home: '合战 Hezhan',
  merge: '求合体 Merge Village',
  battle: '元素战争 Element War',
  expedition: '远征 Expedition',
};

/** What a long press on the installed icon offers. */
const SHORTCUTS = {
  'merge/play/': NAMES.merge,
  'merge/play/?mode=daily': '今日棋盘 Today’s board',
  'battle/levels/': NAMES.battle,
  'expedition/': NAMES.expedition,
};

/** After a failure the PWA plugin still runs, and its complaint of a missing file would hide the cause. */
const printErrors: Plugin = {
  name: 'hezhan-print-errors',
  buildEnd: (error) => error && console.error(error.message),
  renderError: (error) => console.error(error.message),
};

export default defineConfig({
  plugins: [
    sveltekit(),
    drawings(),
    wordPacks(),
    chunks(),
    printErrors,
    SvelteKitPWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'service-worker.ts',
      injectRegister: false,
      base: scope,
      scope,
      kit: { trailingSlash: 'always' },
      // The system keeps an installed app's icons itself.
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: [
          'client/**/*.{js,css,svg,woff2,txt}',
          'client/icons/favicon.png',
          // Pages differ only in what they preload. Those that a start opens are kept, and `not-found` serves the rest.
          'prerendered/pages/{index,not-found/index,*/play/index}.html',
        ],
      },
      manifest: {
        id: scope,
        name: NAMES.home,
        short_name: '合战',
        description:
          '求合体 · 元素战争 · 远征. Merge Village, Element War and the Expedition: three touch games that work offline.',
        lang: 'zh-CN',
        categories: ['games'],
        display: 'standalone',
        background_color: '#f6eedb',
        theme_color: '#f6eedb',
        icons: [icon('icon', 192, 'any'), icon('icon', 512, 'any'), icon('maskable', 512, 'maskable')],
        shortcuts: Object.entries(SHORTCUTS).map(([path, name]) => ({
          name,
          url: scope + path,
          icons: [icon('icon', 192, 'any')],
        })),
        screenshots: SCREENSHOTS.map(({ file, width, height, scene }) => ({
          src: file,
          sizes: `${width}x${height}`,
          type: 'image/webp',
          form_factor: width > height ? 'wide' : 'narrow',
          label: NAMES[scene],
        })),
      },
    }),
  ],
  // Workbox reads this, and Kit builds the service worker without Node's globals.
  define: process.env.VITEST ? {} : { 'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV) },
  build: { target: BUILD_TARGET },
  worker: { format: 'es', plugins: () => [drawings()] },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});

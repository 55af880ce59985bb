import { sveltekit } from '@sveltejs/kit/vite';
import { SvelteKitPWA } from '@vite-pwa/sveltekit';
import { defineConfig } from 'vitest/config';
import { chunks } from './scripts/chunks.ts';
import { BASE } from './scripts/site.js';

const scope = `${BASE}/`;
const icon = (name: string, size: number, purpose: string): { src: string } & Record<string, string> => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

export default defineConfig({
  plugins: [
    sveltekit(),
    chunks(),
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
          'prerendered/**/*.html',
        ],
      },
      manifest: {
        id: scope,
        name: '合战 Hezhan',
        short_name: '合战',
        description: '求合体 · 元素战争. Merge Village and Element War: two touch games that work offline.',
        lang: 'zh-CN',
        categories: ['games'],
        display: 'standalone',
        background_color: '#f6eedb',
        theme_color: '#f6eedb',
        icons: [icon('icon', 192, 'any'), icon('icon', 512, 'any'), icon('maskable', 512, 'maskable')],
      },
    }),
  ],
  // Workbox reads this, and Kit builds the service worker without Node's globals.
  define: process.env.VITEST ? {} : { 'process.env.NODE_ENV': JSON.stringify(process.env.NODE_ENV) },
  worker: { format: 'es' },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});

import adapter from '@sveltejs/adapter-static';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { BASE, OUTPUT, VERSION } from './scripts/site.js';

// Kit hashes its own inline script, but not the one in app.html.
const firstPaintScript = readFileSync('src/app.html', 'utf8').match(/<script [^>]*>(.*?)<\/script>/s)[1];
const firstPaintHash = `sha256-${createHash('sha256').update(firstPaintScript).digest('base64')}`;

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true, discloseVersion: false },
  kit: {
    adapter: adapter({ pages: OUTPUT, fallback: '404.html', precompress: true }),
    // With relative paths, a fallback page served for a nested address never starts.
    paths: { base: BASE, relative: false },
    serviceWorker: { register: false },
    version: { name: VERSION },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        'script-src': ['self', firstPaintHash],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-inline'],
        'img-src': ['self', 'data:'],
        'font-src': ['self'],
        'connect-src': ['self'],
        'worker-src': ['self'],
        'manifest-src': ['self'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
  },
};

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * @param {string} folder A built site.
 * @returns {string} The base path that it was built for, with its last slash.
 */
export function scopeOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8')).scope;
}

/**
 * @param {import('node:http').ServerResponse} response
 * @param {string} path
 */
function setHeaders(response, path) {
  // Only files with a hash in their name never change. A cached page or service worker would hide updates.
  const immutable = path.startsWith('/_app/immutable/');
  response.setHeader('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // The pages carry the rest of their policy, but a meta tag cannot forbid framing.
  response.setHeader('Content-Security-Policy', "frame-ancestors 'self'");
}

/**
 * @param {string} folder A built site.
 * @returns {import('node:http').Server} A server for it, not yet listening.
 */
export function createSiteServer(folder) {
  const scope = scopeOf(folder);
  const notFoundPage = readFileSync(join(folder, '404.html'));
  const serveFile = sirv(folder, { etag: true, gzip: true, brotli: true, setHeaders });

  return createServer((request, response) => {
    const url = request.url ?? '/';
    const notFound = () => {
      setHeaders(response, '/');
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(notFoundPage);
    };
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (url.startsWith(scope)) {
      request.url = url.slice(scope.length - 1);
      serveFile(request, response, notFound);
    } else {
      response.writeHead(302, { Location: scope }).end();
    }
  });
}

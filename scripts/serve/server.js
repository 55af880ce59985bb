// Serves a build as it is on the disk at each request, so that it may be replaced while the server runs.
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import send from 'send';

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {import('node:http').ServerResponse} Response */

/** The build leaves a compressed copy beside each such file, and that copy's name does not tell its type. */
const TEXT_TYPES = new Map([
  ['.css', 'text/css'],
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain'],
  ['.webmanifest', 'application/manifest+json'],
]);
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

/**
 * @param {string} folder A built site.
 * @returns {string} The base path that it was built for, with its last slash.
 */
export function scopeOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8')).scope;
}

/**
 * @param {string} folder
 * @param {string} path An address within the site, as it was sent.
 * @returns {string | undefined} The file that it names, if there is one.
 */
function fileFor(folder, path) {
  try {
    const name = decodeURIComponent(path);
    const file = extname(name) ? name : `${name}/index.html`;
    return existsSync(join(folder, file)) ? file : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Answers with a status alone, or with the app's own page for a 404.
 * @param {string} folder
 * @param {Response} response
 * @param {number} status
 */
async function refuse(folder, response, status) {
  const page = status === 404 ? await readFile(join(folder, '404.html')).catch(() => 'Not found') : '';
  // Half of a file has gone out, and only a broken connection tells the browser so.
  if (response.headersSent) return void response.destroy();
  for (const name of ['Content-Encoding', 'Content-Length', 'ETag', 'Last-Modified'])
    response.removeHeader(name);
  response
    .writeHead(status, { 'Cache-Control': 'no-cache', 'Content-Type': 'text/html; charset=utf-8' })
    .end(page);
}

/**
 * @param {string} folder
 * @param {string} file
 * @param {Request} request
 * @param {Response} response
 */
function sendFile(folder, file, request, response) {
  const type = TEXT_TYPES.get(extname(file));
  const accepted =
    type && !request.headers.range ? String(request.headers['accept-encoding']).split(/\s*,\s*/) : [];
  const encoding = ENCODINGS.find(
    ({ name, suffix }) => accepted.includes(name) && existsSync(join(folder, file + suffix)),
  );
  // Only files with a hash in their name never change. A cached page or service worker would hide updates.
  const immutable = file.startsWith('_app/immutable/');
  response.setHeader('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('Vary', 'Accept-Encoding');
  if (type) response.setHeader('Content-Type', `${type}; charset=utf-8`);
  if (encoding) response.setHeader('Content-Encoding', encoding.name);

  // `send` refuses any path that leaves the folder. To the visitor, that is one more page that is not there.
  send(request, encodeURI(`/${file}${encoding?.suffix ?? ''}`), { root: folder })
    .on('directory', () => refuse(folder, response, 404))
    .on('error', ({ status }) => refuse(folder, response, [400, 403].includes(status) ? 404 : status))
    .pipe(response);
}

/**
 * @param {string} folder A built site.
 * @returns {import('node:http').Server} A server for it, not yet listening.
 */
export function createSiteServer(folder) {
  let scope = scopeOf(folder);

  /** @type {(request: Request, response: Response) => void} */
  function answer(request, response) {
    try {
      scope = scopeOf(folder);
    } catch {
      // A new build is being copied in, so the last known folder stands.
    }
    const [, path, query] = /** @type {string[]} */ (/^([^?]*)(.*)$/s.exec(request.url ?? '/'));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The pages carry the rest of their policy, but a meta tag cannot forbid framing.
    response.setHeader('Content-Security-Policy', "frame-ancestors 'self'");

    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!path.startsWith(scope)) {
      response.writeHead(302, { Location: scope }).end();
    } else if (path.endsWith('/index.html')) {
      // The app knows a screen only by its folder.
      response.writeHead(302, { Location: `./${query}` }).end();
    } else {
      const file = fileFor(folder, path.slice(scope.length));
      if (file) sendFile(folder, file, request, response);
      else void refuse(folder, response, 404);
    }
  }

  return createServer((request, response) => {
    try {
      answer(request, response);
    } catch (error) {
      console.error(`hezhan: ${error}`);
      void refuse(folder, response, 500);
    }
  });
}

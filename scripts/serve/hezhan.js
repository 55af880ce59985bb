#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { explainListenError, HELP, readOptions } from './options.js';
import { createSiteServer, scopeOf } from './server.js';

/** @param {string} path */
const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/**
 * @param {string} message
 * @param {number} code
 * @returns {never}
 */
function fail(message, code) {
  console.error(`hezhan: ${message}`);
  process.exit(code);
}

/** @param {{ port: number, host: string }} options */
function serve(options) {
  const site = inPackage('build');
  const built = ['404.html', 'manifest.webmanifest'].every((file) => existsSync(inPackage(`build/${file}`)));
  if (!built) fail('The app is not built. Run "npm run build" first.', 1);
  const server = createSiteServer(site);
  server.on('error', (error) => {
    if (server.listening) console.error(`hezhan: ${error.message}`);
    else fail(explainListenError(error, options), 1);
  });
  server.listen(options.port, options.host, () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    const host = options.host.includes(':') ? `[${options.host}]` : options.host;
    console.log(`Hezhan is at http://${host}:${port}${scopeOf(site)}  (Ctrl+C stops it)`);
  });
}

let options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  fail(`${/** @type {Error} */ (error).message}\nSee "hezhan --help".`, 2);
}

if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version);
else serve(options);

import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findOnPath } from '../../../scripts/chromium.js';

const MISSING =
  'WebKitGTK is missing. On Debian or Ubuntu, run "sudo apt-get install webkit2gtk-driver xvfb xauth".';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit's WebDriver server on a virtual screen. */
async function startServer() {
  if (!findOnPath(['WebKitWebDriver']) || !findOnPath(['xvfb-run'])) throw new Error(MISSING);
  const port = await freePort();
  // A group of its own, so that one signal ends the screen, the server and the browser.
  const { pid } = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const end = () => process.kill(-pid);
  process.once('exit', end);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status'), 'WebKitWebDriver starts').toPass({ timeout: 30_000 });
  return {
    send,
    stop() {
      process.off('exit', end);
      end();
    },
  };
}

const clickAt = ({ x, y }) => ({
  type: 'pointer',
  id: 'mouse',
  actions: [
    { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ],
});

export async function launchWebKit({ width, height }) {
  const server = await startServer();
  // With no browser named, the server starts its own MiniBrowser with `--automation`.
  const { sessionId, capabilities } = await server.send('POST', '/session', { capabilities: {} });
  const send = (method, path, body) => server.send(method, `/session/${sessionId}${path}`, body);
  await send('POST', '/window/rect', { width, height });
  return {
    version: capabilities.browserVersion,
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    evaluate: (fn, value) =>
      send('POST', '/execute/sync', { script: `return (${fn})(arguments[0]);`, args: [value ?? null] }),
    click: (point) => send('POST', '/actions', { actions: [clickAt(point)] }),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(server.stop),
  };
}

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { coldStartFiles } from '../../scripts/weights';
import { expect, test } from './support/test';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const hezhan = (...args) =>
  spawnSync(process.execPath, [bin.hezhan, ...args], { encoding: 'utf8', timeout: 20_000 });

test('--help and --version answer without serving', () => {
  expect(hezhan('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port[^]*--host/) });
  expect(hezhan('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('a bad flag or a busy port is named', ({ site }) => {
  for (const [args, status, cause] of [
    [['--port', 'eighty'], 2, '"eighty"'],
    [['--port', '70000'], 2, '0 to 65535'],
    [['--host', ''], 2, '--host needs an address'],
    [['--colour'], 2, '--colour'],
    [['--port', `${site.port}`], 1, `Port ${site.port} is already in use`],
  ]) {
    expect(hezhan(...args)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  }
});

test('it serves the app on loopback, with types, caching and compression', async ({ request }) => {
  const server = spawn(process.execPath, [bin.hezhan, '--port', '0']);
  try {
    const [url] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
    const headersOf = async (path, encoding = 'gzip') =>
      (await request.get(url + path, { headers: { 'Accept-Encoding': encoding } })).headers();
    const script = coldStartFiles().find((file) => file.endsWith('.js'));

    expect(await headersOf(script)).toMatchObject({
      'content-type': expect.stringContaining('text/javascript'),
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(await headersOf('merge/play/?mode=daily', 'br')).toMatchObject({
      'content-type': expect.stringContaining('text/html'),
      'content-encoding': 'br',
      'cache-control': 'no-cache',
    });
    expect(await headersOf('service-worker.js')).toMatchObject({ 'cache-control': 'no-cache' });
    expect((await headersOf('manifest.webmanifest'))['content-type']).toContain('application/manifest+json');
    for (const missing of ['nowhere/', '_app/immutable/gone.js', '%2e%2e%2fpackage.json', '%'])
      expect((await request.get(url + missing)).status(), missing).toBe(404);
  } finally {
    server.kill();
  }
});

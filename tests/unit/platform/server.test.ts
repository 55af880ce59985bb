// An error that would end the command is an uncaught one here, and fails the run.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serveSite } from '../../e2e/support/site';

const BUILD = {
  'manifest.webmanifest': '{ "scope": "/" }',
  '404.html': 'A wrong turn',
  'index.html': 'home',
  'merge/index.html': 'merge',
  'notices.txt': '© 合战',
  'service-worker.js': 'short',
  'service-worker.js.gz': gzipSync('short'),
};

let parent, folder, site;

function copyIn(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

async function get(path, headers = {}) {
  const response = await fetch(site.url + path, { headers });
  return [response.status, await response.text()];
}

beforeEach(async () => {
  parent = mkdtempSync(join(tmpdir(), 'hezhan-server-'));
  folder = join(parent, 'build');
  copyIn(BUILD);
  site = await serveSite(folder);
});

afterEach(async () => {
  await site.stop();
  rmSync(parent, { recursive: true });
});

test.each([
  ['bytes=1-2', [206, 'er']],
  ['bytes=-2', [206, 'ge']],
  ['bytes=5-2', [416, '']],
  ['bytes=99-', [416, '']],
  ['pages=1', [200, 'merge']],
])('the range %s is answered, and the server serves on', async (range, answer) => {
  expect(await get('merge/', { range })).toEqual(answer);
  expect(await get('')).toEqual([200, 'home']);
});

test('an address that names no file of the site gets the app’s own page', async () => {
  copyIn({ '../beside.txt': 'not of the site', '.hidden.txt': 'hidden', 'folder.js/file.txt': 'inside' });
  for (const path of [
    '100%',
    '%00',
    '..%2fbeside.txt',
    '.hidden.txt',
    'folder.js',
    'notices.txt/x',
    'x'.repeat(5000),
  ])
    expect(await get(path), path).toEqual([404, 'A wrong turn']);
});

test('a screen opens without its slash, and by the name of its file', async () => {
  expect(await get('merge')).toEqual([200, 'merge']);
  expect((await fetch(`${site.url}merge/index.html?mode=daily`)).url).toBe(`${site.url}merge/?mode=daily`);
  expect(await get('index.html')).toEqual([200, 'home']);
});

test('a new build copied under it is served whole', async () => {
  const { headers } = await fetch(`${site.url}service-worker.js`);
  expect(headers.get('content-encoding')).toBe('gzip');
  const longer = 'a much longer service worker';
  copyIn({
    'service-worker.js': longer,
    'service-worker.js.gz': gzipSync(longer),
    '_app/immutable/new.js': 'new',
    '404.html': 'Another wrong turn',
  });
  expect(await get('service-worker.js', { 'if-none-match': headers.get('etag') })).toEqual([200, longer]);
  expect(await get('service-worker.js', { 'accept-encoding': 'identity' })).toEqual([200, longer]);
  expect(await get('_app/immutable/new.js')).toEqual([200, 'new']);
  expect(await get('nowhere')).toEqual([404, 'Another wrong turn']);
});

test('it outlives its files, and serves the next build at that build’s own folder', async () => {
  rmSync(join(folder, 'service-worker.js'));
  expect(await get('service-worker.js')).toEqual([404, 'A wrong turn']);
  rmSync(folder, { recursive: true });
  expect(await get('')).toEqual([404, 'Not found']);
  copyIn({ ...BUILD, 'manifest.webmanifest': '{ "scope": "/games/" }' });
  expect(await get('games/merge/')).toEqual([200, 'merge']);
});

test('files that come and go under its requests do not end it', async () => {
  for (let round = 0; round < 30; round++) {
    const answers = Array.from({ length: 8 }, () => get('merge/'));
    await Promise.race(answers);
    rmSync(join(folder, 'merge'), { recursive: true });
    for (const answer of await Promise.all(answers))
      expect([
        [200, 'merge'],
        [404, 'A wrong turn'],
      ]).toContainEqual(answer);
    copyIn(BUILD);
  }
});

test('the notices name their charset', async () => {
  const { headers } = await fetch(`${site.url}notices.txt`);
  expect(headers.get('content-type')).toBe('text/plain; charset=utf-8');
});

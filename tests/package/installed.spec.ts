import { expect, test } from '@playwright/test';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectAllGamesPlay, readyOffline } from '../e2e/support/offline';
import { visit } from '../e2e/support/test';

/** Each gives what to hand to `npm install`. The tarball holds the working tree, and git the last commit. */
const SOURCES = {
  'a tarball': (folder) => {
    execSync(`npm pack --pack-destination "${folder}"`, { stdio: 'pipe' });
    return `./${readdirSync(folder).find((file) => file.endsWith('.tgz'))}`;
  },
  'a git URL': () => `git+${pathToFileURL(process.cwd())}`,
};

let folder, command;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'hezhan package '));
  writeFileSync(join(folder, 'package.json'), '{}');
});
test.afterEach(() => {
  command?.kill();
  rmSync(folder, { recursive: true });
});

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${source}, hezhan serves all three games`, async ({ browser }) => {
    execSync(`npm install --no-audit --no-fund "${prepare(folder)}"`, { cwd: folder, stdio: 'pipe' });
    expect(readdirSync(join(folder, 'node_modules')), 'no build tool comes along').not.toContain('vite');

    command = spawn(join(folder, 'node_modules/.bin/hezhan'), ['--port', '0'], {
      cwd: folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [said] = await Promise.race([once(command.stdout, 'data'), once(command, 'exit')]);
    const baseURL = String(said).match(/http:\S+/)?.[0];
    expect(baseURL, 'it prints its address').toBeDefined();

    const page = await browser.newPage({ baseURL, serviceWorkers: 'allow' });
    await visit(page, './');
    // The service worker installs only if every file of the app is in the package.
    await readyOffline(page);
    await expectAllGamesPlay(page);
    await page.close();
  });
}

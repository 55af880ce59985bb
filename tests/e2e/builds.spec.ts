// The build's own settings. Builds share a working folder, so these run one after another.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { expectAllGamesPlay, faceOf, readyOffline, ROUTES } from './support/offline';
import { serveSite } from './support/site';
import { expect, test, visit } from './support/test';

test.describe.configure({ mode: 'default', timeout: 420_000 });

function build(folder, variables) {
  execSync('npx vite build', { env: { ...process.env, BUILD_DIR: folder, ...variables }, stdio: 'pipe' });
  return folder;
}

test('under a sub-path, every route and all three games work offline', async ({
  browser,
  page: atRoot,
}, info) => {
  const site = await serveSite(build(info.outputPath('nested'), { BASE_PATH: '/games/hezhan' }));
  expect(site.url).toMatch(/\/games\/hezhan\/$/);
  const context = await browser.newContext({ baseURL: site.url, serviceWorkers: 'allow' });
  const page = await context.newPage();
  await visit(page, './');
  await readyOffline(page);
  await site.stop();

  for (const route of ROUTES) {
    expect(await faceOf(page, route), route).toEqual(await faceOf(atRoot, route));
    const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
    expect(
      links.filter((link) => !link.startsWith(site.url)),
      route,
    ).toEqual([]);
  }
  await expectAllGamesPlay(page);
  await context.close();
});

test('a build refuses a folder that holds other files', () => {
  const folder = test.info().outputPath('documents');
  mkdirSync(folder);
  writeFileSync(`${folder}/letter.txt`, 'keep me');
  expect(() => build(folder)).toThrow('holds other files');
  expect(readdirSync(folder)).toEqual(['letter.txt']);
});

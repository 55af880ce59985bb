// The released commit, unpacked beside the working tree, for benchmarks that compare with it in one run.
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const RELEASE = '1c7f1db';

let folder;
let built = false;

/** A temporary folder with the release's source and today's packages. It is removed when the process ends. */
export function releaseFolder() {
  if (folder) return folder;
  try {
    execFileSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`This benchmark needs a git clone whose history holds ${RELEASE}.`, { cause });
  }
  folder = mkdtempSync(join(tmpdir(), 'hezhan-release-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), RELEASE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  symlinkSync(realpathSync('node_modules'), join(folder, 'node_modules'), 'junction');
  // Its tsconfig.json extends a file that this writes.
  execSync('npx svelte-kit sync', { cwd: folder, stdio: 'pipe' });
  return folder;
}

/** One of the release's modules, such as `src/lib/battle/rules/index.ts`. */
export const importReleased = (path) => import(pathToFileURL(join(releaseFolder(), path)).href);

/** Builds the release, once, and gives the folder of its site. */
export function releaseBuild() {
  const env = { ...process.env, BUILD_DIR: '' };
  if (!built) execSync('npm run build', { cwd: releaseFolder(), env, stdio: 'pipe' });
  built = true;
  return join(folder, 'build');
}

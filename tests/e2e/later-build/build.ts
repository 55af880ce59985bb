// A build of the app with content that it does not ship, added the way that a newcomer would add it.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const LATER_VERSION = '99.0.0';

/** Content, drawings and words: all that a new board, piece or unit may need to touch. */
const ALLOWED = [
  /^src\/lib\/(merge|battle)\/content\//,
  /^src\/lib\/merge\/ui\/(art\/|drawings\.ts$)/,
  /^src\/lib\/battle\/stage\/art\//,
  /^src\/lib\/i18n\/(en|zh)\//,
];

const SOURCE_FOLDERS = ['src', 'static', 'scripts'];

function copyProject(to) {
  for (const entry of readdirSync('.', { withFileTypes: true })) {
    if (entry.isFile() || SOURCE_FOLDERS.includes(entry.name))
      cpSync(entry.name, join(to, entry.name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(to, 'node_modules'), 'junction');
}

/** An edit is `{ file, write }` for a new file, or `{ file, find, put }` as for `String.replace`. */
function applyEdit(project, { file, write, find, put }) {
  if (!ALLOWED.some((place) => place.test(file)))
    throw new Error(`${file} is not content, drawings or words.`);
  const path = join(project, file);
  if (write !== undefined) return writeFileSync(path, write, { flag: 'wx' });
  const before = readFileSync(path, 'utf8');
  const after = before.replace(find, put);
  if (after === before) throw new Error(`${file} does not hold ${find}`);
  writeFileSync(path, after);
}

/** Builds an edited copy of the project, and gives the copy's folder. The site is in its `build`. */
export function buildWith(edits) {
  const project = mkdtempSync(join(tmpdir(), 'hezhan-'));
  copyProject(project);
  for (const edit of edits) applyEdit(project, edit);
  cpSync('tests/e2e/later-build/sharing-page', join(project, 'src/routes/sharing'), { recursive: true });
  const env = { ...process.env, BUILD_VERSION: LATER_VERSION };
  execSync('npm run build', { cwd: project, env, stdio: 'pipe' });
  return project;
}

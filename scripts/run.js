// Runs before anything is installed, so it uses Node alone.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/**
 * @param {string} command A fixed command line. The shell finds `npm` on every system.
 * @param {Record<string, string>} [variables]
 * @returns {boolean} Whether it succeeded.
 */
export function attempt(command, variables = {}) {
  console.log(`\n> ${command}`);
  return (
    spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...variables } }).status === 0
  );
}

/** @param {string} command */
function fail(command) {
  console.error(`\n"${command}" failed.`);
  process.exit(1);
}

/** @param {string} command Ends this process if it fails. */
export function run(command) {
  if (!attempt(command)) fail(command);
}

/** @param {string[]} commands Each keeps one core busy. Ends this process, once all have ended, if any fails. */
export async function runTogether(commands) {
  console.log(commands.map((command) => `\n> ${command}`).join(''));
  const ends = await Promise.all(
    commands.map((command) => once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit')),
  );
  const failed = commands.find((_, i) => ends[i][0] !== 0);
  if (failed) fail(failed);
}

/** Installs the locked packages, unless they are there already. */
export function installPackages() {
  const marker = 'node_modules/.hezhan-installed';
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(marker) && readFileSync(marker, 'utf8') === lock) return;
  // No package needs its install script, and ours would build. A global install would pass its flag down.
  run('npm ci --ignore-scripts --include=dev --global=false --dry-run=false --no-audit --no-fund');
  writeFileSync(marker, lock);
}

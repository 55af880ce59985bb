import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((variable) =>
    join(process.env[variable] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

/**
 * @param {string[]} commands
 * @returns {string | undefined} The full path of the first of them that is on the PATH.
 */
export function findOnPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/** @returns {string | undefined} `CHROME_PATH`, else an installed Chromium or Chrome, else Playwright's own. */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  return chosen || (findOnPath(COMMANDS) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync));
}

/**
 * The whole browser builds its own toolbar for each test's window, which costs more than many a test.
 * @returns {string | undefined} Chromium's headless shell where it is installed, or else `findChromium()`.
 */
export function findLightChromium() {
  return (!process.env.CHROME_PATH && findOnPath(['chromium-headless-shell'])) || findChromium();
}

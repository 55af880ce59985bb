import { attempt, installPackages, run, runTogether } from './run.js';

installPackages();
const { findChromium, findOnPath } = await import('./chromium.js');

const mayUseApt = process.getuid?.() === 0 && findOnPath(['apt-get']);
if (!findChromium() && mayUseApt) {
  attempt('apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell fonts-noto-cjk', {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}
if (!findChromium()) attempt('npx playwright install --no-shell chromium');
if (!findChromium()) {
  console.error(
    '\nThe browser tests need Chromium or Chrome, and none could be found or fetched.\n' +
      'Install Google Chrome, or run "sudo apt-get install chromium", or set CHROME_PATH to the browser.',
  );
  process.exit(1);
}

/** @param {string[]} steps */
const inTurn = (...steps) => steps.map((step) => `npm run --silent ${step}`).join(' && ');

run(inTurn('build', 'size', 'floor'));
await runTogether([inTurn('lint', 'check'), inTurn('test:unit')]);
run(inTurn('test:e2e'));

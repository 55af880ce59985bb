import { expect, test } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { summaryOf } from '../fixtures/golden/expedition';
import golden from '../fixtures/golden/expedition.json' with { type: 'json' };
import { ENGINES } from './drivers';

/** The rules and the link as one script, since no screen shows all that the golden replays record. */
async function bundleLink() {
  const entry = fileURLToPath(new URL('../../src/lib/expedition/link/index.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'link', formats: ['iife'] } },
  });
  return output[0].code;
}

/** Runs in the page. The answer is text, since a driver may round the numbers that it carries. */
function replayInPage({ script, code }) {
  const { readRunCode, replayNow } = new Function(`${script}; return link;`)();
  return JSON.stringify(replayNow(readRunCode(code).value).value);
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    let driver;
    test.afterEach(() => driver?.close());

    test('the Expedition’s golden links replay to their recorded ends', async () => {
      const script = await bundleLink();
      driver = await launch({ width: 390, height: 844 });
      for (const { name, code, summary } of golden.runs) {
        const replay = JSON.parse(await driver.evaluate(replayInPage, { script, code }));
        expect(summaryOf(replay), name).toEqual(summary);
      }
    });
  });
}

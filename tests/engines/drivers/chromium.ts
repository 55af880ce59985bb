import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';

export async function launchChromium(viewport) {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error('Chromium is missing. Run "sudo apt-get install chromium", or set CHROME_PATH.');
  }
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport });
  return {
    version: browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (fn, value) => page.evaluate(fn, value),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

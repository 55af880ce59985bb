import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';
import { pageDriver } from './page';

export async function launchChromium(viewport) {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error('Chromium is missing. Run "sudo apt-get install chromium", or set CHROME_PATH.');
  }
  const browser = await chromium.launch({ executablePath });
  return pageDriver(browser, await browser.newPage({ viewport }));
}

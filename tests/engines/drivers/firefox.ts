import puppeteer from 'puppeteer-core';
import { findOnPath } from '../../../scripts/chromium.js';
import { pageDriver } from './page';

export async function launchFirefox(viewport) {
  const executablePath = process.env.FIREFOX_PATH || findOnPath(['firefox-esr', 'firefox']);
  if (!executablePath) {
    throw new Error('Firefox is missing. Run "sudo apt-get install firefox-esr", or set FIREFOX_PATH.');
  }
  // Puppeteer's profile turns off updates, telemetry and Firefox's other requests of its own.
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport: viewport });
  return pageDriver(browser, await browser.newPage());
}

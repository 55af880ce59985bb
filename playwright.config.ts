import { defineConfig } from '@playwright/test';
import { findLightChromium } from './scripts/chromium.js';

const BUILDING = /builds?\.spec/;

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // One more than two cores have, as some tests wait for a fight or a timeout.
  workers: Number(process.env.WORKERS ?? 3),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // Those that build run in a row, so they start first, or one worker would be left to finish them alone.
  projects: [
    { name: 'building', testMatch: BUILDING },
    { name: 'playing', testIgnore: BUILDING },
  ],
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    actionTimeout: 30_000,
    // Tests of the service worker allow it; the others need not fetch the whole app each time.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findLightChromium() },
  },
});

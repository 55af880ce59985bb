import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, {
  testDir: '.',
  outputDir: '../../test-results/package',
  workers: 1,
  // Installing from git fetches the build tools and builds.
  timeout: 900_000,
});

import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. The drivers start the browsers, as it cannot drive a stock Firefox or WebKit.
export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});

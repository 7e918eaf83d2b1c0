import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.js';

const port = process.env.HEARSAY_TEST_PORT ?? '4790';

export default defineConfig({
  testDir: 'test/e2e',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 800 },
    launchOptions,
    // Only the offline tests turn it on.
    serviceWorkers: 'block',
  },
  webServer: { command: `node dist/cli/hearsay.js --port ${port}`, url: `http://127.0.0.1:${port}/` },
});

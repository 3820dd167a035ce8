import { defineConfig } from '@playwright/test';
import { chromiumPath } from '../../scripts/browsers.mjs';

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  // A test that passes only at the second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    actionTimeout: 15_000,
    // A worker would answer the requests that tests intercept. offline.spec.mjs allows it.
    serviceWorkers: 'block',
    locale: 'en-GB',
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: chromiumPath },
  },
});

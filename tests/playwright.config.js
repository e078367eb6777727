import { defineConfig } from "@playwright/test";

import { quickLaunchOptions } from "./support/browser.js";

export default defineConfig({
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: quickLaunchOptions, actionTimeout: 30_000, viewport: { width: 1280, height: 900 } },
});

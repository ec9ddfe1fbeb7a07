import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser";

const BROWSERS = ["chromium", "firefox"] as const;
// CI must have both. Elsewhere the tests run in whichever is installed.
const installed = BROWSERS.filter((name) => process.env.CI || findBrowser(name));

export default defineConfig({
  testDir: "e2e",
  testIgnore: "models/**",
  globalSetup: "./e2e/harness/build.ts",
  timeout: 90_000,
  // Each worker has a browser and sites of its own.
  workers: 2,
  reporter: "list",
  projects: installed.map((name) => ({ name })),
});

import { defineConfig } from "@playwright/test";

import { ADDRESS, CHROMIUM, FIREFOX, PHONE, PORT } from "./tests/support/browsers";

const viewport = { width: 1280, height: 800 };

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // These only end a test that hangs.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: { baseURL: ADDRESS, locale: "en-GB", actionTimeout: 60_000 },
  webServer: { command: `npx vite preview --port ${PORT} --strictPort`, url: ADDRESS },
  projects: [
    {
      name: "phone",
      testIgnore: "webkit.spec.ts",
      grepInvert: /@desktop/,
      use: { launchOptions: CHROMIUM, ...PHONE },
    },
    {
      name: "desktop",
      // These are about files and stored data, which are the same on every screen.
      testIgnore: [/(levels|print|keeping|released)\.spec/, "webkit.spec.ts"],
      use: { launchOptions: CHROMIUM, viewport },
    },
    {
      // Playwright is pinned, since later versions send a command that Firefox ESR lacks.
      name: "firefox",
      grep: /@main/,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: FIREFOX, viewport },
    },
    { name: "webkit", testMatch: "webkit.spec.ts" },
  ],
});

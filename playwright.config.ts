import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/browser/chromium.ts";

const port = Number(process.env.PATHFRONT_TEST_PORT ?? 4317);

export default defineConfig({
  testDir: "test/browser",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { baseURL: `http://127.0.0.1:${port}/`, viewport: { width: 1280, height: 800 }, launchOptions },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, port },
});

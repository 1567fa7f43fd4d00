import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.TEST_PORT ?? "8741";
// A sub-path, because the site must work under any.
const site = `http://localhost:${port}/games/oware/`;

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: site,
    actionTimeout: 15_000,
    // Keeping the site for offline play takes longer than most tests. Those on a `Host` have it.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: execFileSync("scripts/find-chromium.sh", { encoding: "utf8" }).trim(),
      args: [
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
      ],
    },
  },
  projects: [
    { name: "e2e", testDir: "tests/e2e" },
    { name: "bench", testDir: "tests/bench", workers: 1, timeout: 600_000 },
  ],
  // One to a core: with no GPU, any more only slow each other down.
  workers: 2,
  webServer: { command: `node scripts/serve.js dist ${port} /games/oware/`, url: site },
});

import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 8741);
// A sub-path, because the site must work under any.
const url = (port: number) => `http://localhost:${port}/games/oware/`;
/** The folders of the sites to serve. The benchmarks can measure another, such as the last release. */
const sites = ["dist", process.env.BENCH_BESIDE].filter(Boolean);

const UNWANTED_FEATURES = [
  // Chromium draws its address bar as web pages, at a second of CPU for each test.
  "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton",
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // Only the last list counts, so these repeat Playwright's. Some would reach for the network.
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,ThirdPartyStoragePartitioning,PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect",
  "DestroyProfileOnBrowserClose,SuppressFullscreenFromUnfocusedView",
];

const launch = (...preferred: string[]) => ({
  executablePath: execFileSync("scripts/find-chromium.sh", preferred, { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    // No test may reach a public relay, whatever it presses.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    // The headless shell would otherwise round each letter's width, as no phone does.
    "--font-render-hinting=none",
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ],
});

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: url(port),
    actionTimeout: 15_000,
    // Keeping the site for offline play takes longer than most tests. Those on a `Host` have it.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 720 },
    launchOptions: launch(),
  },
  projects: [
    // The shell is a quarter quicker. The benchmarks keep the browser that people use.
    {
      name: "e2e",
      testDir: "tests/e2e",
      use: { launchOptions: launch("chromium-headless-shell") },
    },
    ...sites.map((folder, index) => ({
      name: index ? "bench-beside" : "bench",
      testDir: "tests/bench",
      timeout: 600_000,
      metadata: { folder },
      use: { baseURL: url(port + 2 * index), serviceWorkers: "allow" as const },
    })),
  ],
  // One to a core: with no GPU, any more only slow each other down.
  workers: 2,
  webServer: sites.map((folder, index) => ({
    command: `node scripts/serve.js ${folder} ${port + 2 * index} /games/oware/`,
    url: url(port + 2 * index),
  })),
});

// Draws the app's icons, its link preview and the README's pictures, from the site in dist/.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const SITE = "http://localhost:8742/";
const GAME = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";
const SAVES = {
  "oware.lessons": { offered: true, finished: [] },
  "oware.campaign": {
    rung: 5,
    seed: 1,
    timeline: { start: "5-6-0-7-1-4-4-1-2-1-6-5-3-3-S", moves: "", undone: "" },
    used_undo: false,
    hinted: [],
  },
};

const server = spawn("node", ["scripts/serve.js", "dist", new URL(SITE).port]);
await once(server.stdout, "data");
const executablePath = execFileSync("scripts/find-chromium.sh", { encoding: "utf8" }).trim();
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-background-networking"],
});

/**
 * @param {string} name One that starts with "full" has no corners: the system cuts its own.
 * @param {number} size
 * @returns {Promise<void>}
 */
async function icon(name, size) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const art = readFileSync("assets/icons/icon.svg", "utf8");
  const shape = name === "full" ? art.replace(/ rx="\d+"/, "") : art;
  await page.setContent(`<body style="margin: 0; display: grid">${shape}`);
  await page.screenshot({ path: `assets/icons/${name}-${size}.png`, omitBackground: true });
}

/**
 * @param {string} path
 * @param {[number, number]} size
 * @param {"light" | "dark"} colorScheme
 * @param {boolean} review
 * @returns {Promise<void>}
 */
async function screen(path, [width, height], colorScheme, review = false) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme });
  await page.addInitScript((saves) => {
    for (const [key, data] of Object.entries(saves)) {
      localStorage.setItem(key, JSON.stringify({ version: 1, data }));
    }
  }, SAVES);
  await page.goto(SITE + (review ? `#/review?moves=${GAME}` : ""));
  await (review ? page.click("[data-action=moment]") : page.hover("[data-house=F]"));
  await page.waitForTimeout(1_000);
  await page.screenshot({ path, quality: path.startsWith("docs") ? 82 : 50 });
}

try {
  await Promise.all([icon("icon", 192), icon("icon", 512), icon("full", 180), icon("full", 512)]);
  await screen("assets/icons/preview.jpg", [1200, 630], "dark");
  await screen("docs/images/desktop.jpg", [1280, 720], "dark");
  await screen("docs/images/phone.jpg", [390, 720], "light");
  await screen("docs/images/review.jpg", [1280, 720], "light", true);
} finally {
  await browser.close();
  server.kill();
}

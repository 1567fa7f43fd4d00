// One whole game in each browser that Playwright's tests leave out, through the public attributes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox } from "./firefox.js";
import { webkit } from "./webkit.js";

/** @typedef {import("./browser.js").Browser} Browser */

const PICTURES = "test-results/browsers";
const PATIENCE_MILLIS = 30_000;
const DESKTOP = /** @type {const} */ ([1280, 720]);
const PHONE = /** @type {const} */ ([390, 664]);

const server = spawn(process.execPath, [
  "scripts/serve.js",
  "dist",
  process.env.TEST_PORT ?? "8742",
]);
after(() => server.kill());
let said = "";
while (!said.includes("http")) said += await once(server.stdout, "data");
const site = said.slice(said.indexOf("http")).trim();
mkdirSync(PICTURES, { recursive: true });

/** Runs in the page. */
function look() {
  /** @type {HTMLElement | null} */
  const board = document.querySelector("[data-phase]");
  const houses = document.querySelectorAll("[data-house]:not([aria-disabled=true], :disabled)");
  return {
    phase: board?.dataset.phase,
    moves: board?.dataset.moves ?? "",
    playable: [...houses].map((house) => house.getAttribute("data-house")).sort(),
    text: document.querySelector("main")?.textContent ?? "",
    size: `${innerWidth}x${innerHeight}`,
  };
}

/**
 * @param {Browser} browser
 * @param {(seen: ReturnType<typeof look>) => boolean} isAwaited
 */
async function until(browser, isAwaited) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  for (;;) {
    const seen = await browser.run(look);
    if (isAwaited(seen)) return seen;
    assert(Date.now() < deadline, `Waited for ${isAwaited}, but saw ${JSON.stringify(seen)}`);
    await sleep(50);
  }
}

/** @param {Browser} browser */
const turn = (browser) => until(browser, ({ phase }) => phase === "your-turn" || phase === "over");

/**
 * Plays the first house that it may.
 * @param {Browser} browser
 */
async function move(browser) {
  const { moves, playable } = await turn(browser);
  await browser.click(`[data-house=${playable[0]}]`);
  await until(browser, (seen) => seen.moves.startsWith(moves + playable[0]));
}

/**
 * Reloads the page, with the seeds moving at another pace.
 * @param {Browser} browser
 * @param {"slow" | "instant"} pace
 */
async function reloadAt(browser, pace) {
  const settings = JSON.stringify({ version: 1, data: { pace } });
  await browser.run((text) => localStorage.setItem("oware.settings", text ?? ""), settings);
  await browser.reload();
}

for (const launch of [webkit, firefox]) {
  test(`${launch.name} plays a game, resumes it and reviews it`, async (context) => {
    const browser = await launch();
    context.after(() => browser.close());
    /** @param {string} name */
    const picture = async (name) => {
      const { size } = await browser.run(look);
      const png = await browser.screenshot();
      writeFileSync(`${PICTURES}/${launch.name}-${name}-${size}.png`, png, "base64");
    };
    /** @param {string} name */
    const pictures = async (name) => {
      for (const [width, height] of [PHONE, DESKTOP]) {
        await browser.resize(width, height);
        await sleep(500);
        await picture(name);
      }
    };

    await browser.open(site);
    await browser.resize(...DESKTOP);
    await turn(browser);
    await reloadAt(browser, "slow");
    await move(browser);
    await until(browser, ({ phase }) => phase === "sowing");
    await sleep(300);
    await picture("sowing");
    const before = await turn(browser);
    await pictures("game");

    await reloadAt(browser, "instant");
    assert.equal((await turn(browser)).moves, before.moves);
    while ((await turn(browser)).phase !== "over") await move(browser);
    await pictures("over");

    const { moves } = await turn(browser);
    context.diagnostic(moves);
    await browser.open(`${site}#/review?moves=${moves}`);
    await until(browser, ({ text }) => text.includes("How the game went"));
    await browser.click("[data-action=next-moment]");
    await pictures("review");
  });
}

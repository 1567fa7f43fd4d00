// How the site reaches a player: its size, going offline, updates, and browsers that cannot run it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page, Route } from "@playwright/test";
import { keptForOffline, test } from "./host";
import { excuseFailedRequests, expect, game, INSTANT, LOST, PHONE, START } from "./support";

/** `scripts/next-site.js` makes it, with other bytes in every file. */
const NEXT = "target/next-site";

const foldersIn = (names: string[]) => new Set(names.join(" ").match(/(page|engine)-\w{10}/g));
const foldersUsed = async (page: Page) =>
  foldersIn(
    await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name)),
  );

/** Looks for an update, and waits for it to take over or to fail. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

test("the whole site is under 1.8 MB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true });
  const sizes = files
    .filter((it) => it.isFile())
    .map((it) => gzipSync(readFileSync(join(it.parentPath, it.name))).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`${bytes} bytes in the whole site`);
  expect(bytes).toBeLessThan(1_800_000);
});

test("the first move needs no engine and no other screen", async ({ oware, host, errors }) => {
  host.missing = /engine-|screens|sw.js/;
  await oware.open();
  await oware.house("C").click();
  await oware.phase("thinking");
  expect(await oware.moves()).toBe("C");
  excuseFailedRequests(errors);
});

test("in a game, the engine has the line before the other screens", async ({ oware, page }) => {
  // The wait for an engine that does not come never runs out.
  await page.addInitScript(() => {
    const set = setTimeout;
    Object.assign(globalThis, {
      setTimeout: (action: () => void, millis = 0) => (millis < 1_000 ? set(action, millis) : 0),
    });
  });
  const asked: string[] = [];
  page.context().on("request", (request) => asked.push(request.url()));
  const held = new Promise<Route>((resolve) => page.context().route("**/simd.wasm", resolve));
  await oware.open("", INSTANT);
  await oware.house("C").click();
  await oware.phase("thinking");
  const engine = await held;
  expect(asked.join()).not.toMatch(/screens|sw\.js/);
  await page.context().route("**/simd.wasm", (route) => route.continue());
  await engine.continue();
  await keptForOffline(page);
  expect(asked.join()).toContain("screens");
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("the engine fetches only the files that it is asked about", async ({
    oware,
    page,
    host,
  }) => {
    const files = () =>
      host.sent.flatMap(([path]) => path.match(/(?<=^engine.*\/)\w+\.(?:bin|txt|tsv)$/) ?? []);
    await oware.open("", INSTANT);
    await oware.play("CD");
    expect(files()).toEqual([]);
    await page.goto("./#/puzzle");
    await expect(oware.button("Solution")).toBeVisible();
    expect(files()).toEqual(["puzzles.txt"]);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing shifts as the first board arrives", async ({ oware, page }) => {
    await oware.open();
    await keptForOffline(page);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map((entry) => entry.toJSON().value);
    });
    expect(shifts).toEqual([]);
  });
});

test("one visit makes every feature work offline", async ({ oware, page, host }) => {
  host.slow = true;
  await oware.open("", { practice: game(START, "", 12), ...INSTANT });
  await keptForOffline(page);
  const browser = await page.context().newCDPSession(page);
  const { errors } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  host.stop();
  await browser.send("Network.clearBrowserCache");
  await page.close();

  const tab = await oware.newTab("index.html#/practice");
  await tab.play("C");
  await tab.button("Hint").click();
  await expect(tab.status).toContainText("Hint: play");
  await tab.page.goto("./?from=a-link#/puzzle");
  await tab.solvePuzzle();
  for (const [hash, words] of [
    [`review?moves=${LOST}`, "How the game went"],
    ["analysis?moves=C", "depth"],
    ["learn/1", "Lesson 1"],
    ["learn/bait", "An example"],
    ["train", "Puzzle "],
    ["endings/1", "Ending 1"],
    ["equal", "Playing at 600"],
    ["games", "Choose a file"],
    ["help", "The grand slam"],
    ["backup", "Save a backup"],
  ]) {
    await tab.page.goto(`./#/${hash}`);
    await expect(tab.page.locator("main")).toContainText(words);
  }
});

test("an update leaves a game alone, and never mixes two builds", async ({ oware, page, host }) => {
  const [old, next] = ["dist", NEXT].map((site) => foldersIn(readdirSync(site)));
  expect(new Set([...old, ...next]).size).toBe(4);
  await oware.open("", INSTANT);
  await keptForOffline(page);
  await oware.play("C");

  // The new build is only half uploaded.
  [host.folder, host.missing] = [NEXT, /screens/];
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await oware.play("D");
  expect(await foldersUsed(page)).toEqual(old);

  host.missing = /^$/;
  host.sent.length = 0;
  await page.evaluate(() => Object.assign(globalThis, { neverReloaded: true }));
  await expect.poll(() => update(page)).toBe("activated");
  expect(host.bytes(/^art-/), "unchanged files are not sent again").toBe(0);
  await oware.play(await oware.advice());
  const oldWorker = () =>
    fetch(document.querySelector<HTMLMetaElement>("[name=oware-engine]").content);
  expect(await page.evaluate(`(${oldWorker})().then((file) => file.ok && neverReloaded)`)).toBe(
    true,
  );

  const moves = await oware.moves();
  host.stop();
  await page.close();
  const tab = await oware.newTab();
  await expect(tab.board).toHaveAttribute("data-moves", moves);
  await tab.play(await tab.advice());
  expect(await foldersUsed(tab.page)).toEqual(next);
  await expect.poll(() => tab.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("an update is found on return, and taken between games", async ({ oware, page, host }) => {
  const next = foldersIn(readdirSync(NEXT));
  await oware.open("", INSTANT);
  await keptForOffline(page);
  await oware.play("C");
  host.folder = NEXT;
  await page.evaluate(() => {
    const taken = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve),
    );
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    return taken.then(() => Object.assign(globalThis, { neverReloaded: true }) && 0);
  });
  await oware.play(await oware.advice());
  await oware.play(await oware.advice());
  expect(await page.evaluate("neverReloaded")).toBe(true);
  await Promise.all([page.waitForEvent("load"), oware.newGame()]);
  await oware.turn();
  expect(await foldersUsed(page)).toEqual(next);
});

test("a page whose files have been deleted takes the new build", async ({
  oware,
  page,
  host,
  errors,
}) => {
  host.missing = /screens|sw.js/;
  await oware.open("", INSTANT);
  await oware.play("C");
  const moves = await oware.moves();
  [host.folder, host.missing] = [NEXT, /^$/];
  await page.waitForEvent("load");
  await expect(oware.board).toHaveAttribute("data-moves", moves);
  await page.goto("./#/help");
  await expect(page.getByRole("heading", { name: "Learn" })).toBeVisible();
  excuseFailedRequests(errors);
});

test("an installed game starts on a host that serves no bare folder", async ({ request, host }) => {
  host.bareFolder = "missing";
  const { start_url } = await (await request.get("manifest.webmanifest")).json();
  await expect(await request.get(start_url)).toBeOK();
});

test("screens that fail to download are tried again", async ({ oware, page, host, errors }) => {
  host.missing = /screens/;
  await oware.open("#/help");
  await expect(page.locator("main")).toContainText("needs a connection");
  await expect.poll(() => errors).not.toEqual([]);
  host.missing = /^$/;
  await expect(page.getByRole("heading", { name: "Learn" })).toBeVisible();
  excuseFailedRequests(errors);
});

test("a download that fails says so", async ({ page, errors }) => {
  await page.route("**/oware-web_bg.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("Check your connection")).toBeVisible();
  excuseFailedRequests(errors);
});

test("a browser without wasm or scripts is told what it needs", async ({ page, browser, host }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  for (const tab of [page, await browser.newPage({ javaScriptEnabled: false })]) {
    await tab.goto(host.url);
    await expect(tab.locator(".start")).toHaveText(/^\s*Oware needs JavaScript and WebAssembly/, {
      useInnerText: true,
    });
  }
});

test("the security policy is in force", async ({ oware, page, errors }) => {
  await oware.open();
  const ran = await page.evaluate(() => {
    for (const tag of ["script", "style"]) {
      document.head.appendChild(document.createElement(tag)).append("ran = true");
    }
    return "ran" in globalThis;
  });
  expect(ran).toBe(false);
  await expect.poll(() => errors.join()).toMatch(/script-src.*style-src/s);
  errors.length = 0;
  const policy = await page.locator("[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/'unsafe-|\*|https?:|data:/);
});

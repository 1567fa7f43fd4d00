// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { readFileSync } from "node:fs";
import { expect, test } from "../e2e/support";

test("a review of 100 plies", async ({ oware, page }) => {
  const games = readFileSync("crates/engine/tests/ladder-games.txt", "utf8").split("\n");
  const moves = games.findLast((game) => game.length >= 100).slice(0, 100);
  const when = async (pattern: RegExp) => {
    const seen = (pattern: RegExp) =>
      pattern.test(document.querySelector(".study")?.textContent) && performance.now();
    return Number(await (await page.waitForFunction(seen, pattern)).jsonValue());
  };
  const report = async (how: string, start: number) => {
    const times = [await when(/winning chance: \d/), await when(/Accuracy\d/)];
    console.log(
      `${how}, first and last results: ${times.map((time) => Math.round(time - start))} ms`,
    );
    await expect(page.locator(".moves li")).toHaveCount(100);
  };
  await page.goto(`./#/review?moves=${moves}`, { waitUntil: "commit" });
  await report("from a link, on a first visit", 0);

  await page.goto("about:blank");
  await oware.open();
  await oware.play("C");
  const open = (moves: string) => {
    location.hash = `#/review?moves=${moves}`;
    return performance.now();
  };
  await report("after play", await page.evaluate(open, moves));
});

test("the main thread's time for each move of a review", async ({ oware, page }) => {
  const long = readFileSync("crates/play/tests/fixtures/2000-plies.txt", "utf8").trim();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await browser.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration")
      .value;
  await oware.open();
  for (const plies of [200, 2_000, 200]) {
    await page.goto("./#/you");
    await page.waitForTimeout(1_000);
    const before = await busy();
    await page.evaluate(async (moves) => {
      location.hash = `#/review?moves=${moves}`;
      do await new Promise((resolve) => setTimeout(resolve, 1_000));
      while (!/\d/.test(document.querySelector(".accuracy")?.textContent));
    }, long.slice(0, plies));
    console.log(`${plies} plies: ${((1000 * ((await busy()) - before)) / plies).toFixed(2)} ms a move`);
  }
});

// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { readFileSync } from "node:fs";
import { expect, test } from "../e2e/support";

test("a review of 100 plies", async ({ oware, page }) => {
  const games = readFileSync("crates/engine/tests/ladder-games.txt", "utf8").split("\n");
  // The weakest players leave the most to examine.
  const moves = games.find((game) => game.length >= 100).slice(0, 100);
  await oware.open();
  await oware.play("C");
  for (const [view, ready] of [
    ...[2, 5, 8, 11].map((level) => [`level=${level}`, "How the game went"]),
    ["view=engine", "Accuracy\\d"],
  ]) {
    await page.goto("./#/you");
    await page.reload();
    await page.waitForTimeout(1_000);
    const time = async ([hash, ready]: string[]) => {
      const start = performance.now();
      location.hash = hash;
      do await new Promise((resolve) => setTimeout(resolve, 50));
      while (!new RegExp(ready).test(document.querySelector("main").textContent));
      return Math.round(performance.now() - start);
    };
    console.log(
      `${view}: ${await page.evaluate(time, [`#/review?moves=${moves}&${view}`, ready])} ms`,
    );
    await expect(page.locator(".moves li")).toHaveCount(100);
  }
});

test("a review of 100 plies in the other rule sets", async ({ oware, page }) => {
  await oware.open();
  for (const rules of ["nam-nam", "ouril"]) {
    const table = readFileSync(`crates/rules/tests/vectors/${rules}-games.tsv`, "utf8");
    const [, start, moves] = table
      .split("\n")
      .map((row) => row.split("\t"))
      .find((row) => row[2].length >= 100);
    for (const level of [2, 5, 8]) {
      const started = Date.now();
      await page.goto(
        `./#/review?fen=${rules}.${start}&moves=${moves.slice(0, 100)}&level=${level}`,
      );
      await page.reload();
      await expect(page.locator(".moments:not([hidden])")).toBeAttached({ timeout: 120_000 });
      console.log(`${rules}, level ${level}, with the page's start: ${Date.now() - started} ms`);
    }
  }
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
    await page.evaluate(
      async (moves) => {
        location.hash = `#/review?moves=${moves}`;
        do await new Promise((resolve) => setTimeout(resolve, 1_000));
        while (!document.querySelector(".moments:not([hidden])"));
      },
      long.slice(0, plies),
    );
    console.log(
      `${plies} plies: ${((1000 * ((await busy()) - before)) / plies).toFixed(2)} ms a move`,
    );
  }
});

// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { readFileSync } from "node:fs";
import { expect, test } from "../e2e/support";

test("a review of 100 plies, from a cold page", async ({ page }) => {
  const games = readFileSync("crates/engine/tests/ladder-games.txt", "utf8").split("\n");
  const moves = games.findLast((game) => game.length >= 100).slice(0, 100);
  await page.goto(`./#/review?moves=${moves}`);
  const when = async (pattern: RegExp) => {
    const seen = (pattern: RegExp) =>
      pattern.test(document.querySelector(".study")?.textContent) && performance.now();
    return Math.round(Number(await (await page.waitForFunction(seen, pattern)).jsonValue()));
  };
  const [first, last] = [await when(/winning chance: \d/), await when(/Accuracy\d/)];
  console.log(`first results after ${first} ms, and all after ${last} ms`);
  await expect(page.locator(".moves li")).toHaveCount(100);
});

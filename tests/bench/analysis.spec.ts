// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { readFileSync } from "node:fs";
import { askWorker, POSITIONS } from "../e2e/engine";
import { expect, INSTANT, test } from "../e2e/support";

const median = (times: number[]) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(0);

test("a step and a new line, among 200 moves and among 2,000", async ({ oware, page }) => {
  const record = readFileSync("crates/play/tests/fixtures/2000-plies.txt", "utf8").trim();
  await oware.open("#/games", INSTANT);
  for (const plies of [200, 2_000]) {
    const moves = record.slice(0, plies);
    await page.goto(`./#/analysis?moves=${moves}&ply=${plies / 2}&engine=off`);
    await expect(page.locator(".tree button")).toHaveCount(plies);
    const { step, line } = await page.evaluate(async () => {
      const time = async (target: string) => {
        await new Promise((resolve) => setTimeout(resolve, 400));
        const [control, started] = [document.querySelector<HTMLElement>(target), performance.now()];
        control.click();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - started;
      };
      const times = { step: [], line: [] };
      const [back, forward] = ["[data-action=back]", "[data-action=forward]"];
      for (let round = 0; round < 15; round++) {
        const before = document.querySelectorAll(".tree button").length;
        const millis = await time("[data-house][aria-disabled=false]");
        if (document.querySelectorAll(".tree button").length > before) times.line.push(millis);
        times.step.push(await time(back));
        document.querySelector<HTMLElement>(".forks button")?.click();
        await time(forward);
      }
      return times;
    });
    console.log(`${plies} moves: a step ${median(step)} ms, a new line ${median(line)} ms`);
  }
});

test("the equal's time to answer at the top of its range", async ({ oware, page }) => {
  await oware.open("#/help");
  const move = (start: string) => ({
    Move: { game: { start, moves: "" }, opponent: "rating-3000", seed: 1 },
  });
  const replies = await askWorker(page, POSITIONS.map(move));
  console.log(`${replies.map(({ millis }) => millis.toFixed(0)).join(" ")} ms`);
  expect(replies.every(({ answer }) => answer.Move.length === 1)).toBe(true);
});

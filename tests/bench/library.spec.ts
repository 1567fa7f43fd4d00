// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { expect, history, test } from "../e2e/support";

for (const count of [500, 5_000]) {
  test(`opening Study with ${count} games`, async ({ oware, page }) => {
    // Each has a key of its own, as when it was played.
    const saves = history(count).games.map((own) => [`game.${own.seed}`, { games: [own] }]);
    await oware.open("#/games", Object.fromEntries(saves));
    await expect(page.locator(".entry").first()).toBeVisible();
    const times = [];
    for (let run = 0; run < 7; run++) {
      await page.goto("./#/two-players");
      await page.reload();
      await oware.turn();
      await page.waitForTimeout(1_000);
      const open = async () => {
        const started = performance.now();
        location.hash = "#/games";
        while (!document.querySelector(".entry")) await new Promise((done) => setTimeout(done));
        return performance.now() - started;
      };
      times.push(Math.round(await page.evaluate(open)));
    }
    console.log(`${count} games: median ${times.sort((a, b) => a - b)[3]} ms`);
  });
}

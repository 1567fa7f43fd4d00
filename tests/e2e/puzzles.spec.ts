import { expect, INSTANT, type Oware, PHONE, test } from "./support";

test.use({ ...PHONE, timezoneId: "America/New_York" });

const streaks = (oware: Oware) => oware.page.locator(".progress dd");

test("solving on consecutive dates builds a streak, across daylight saving", async ({
  oware,
  page,
}) => {
  await page.clock.setFixedTime("2027-03-13T00:10-05:00");
  await oware.open("#/puzzle", INSTANT);
  await expect(page.locator(".who")).toContainText("Saturday 13 March");
  await oware.solvePuzzle();
  await page.clock.setFixedTime("2027-03-14T23:50-04:00");
  await page.reload();
  await oware.solvePuzzle();
  await expect(streaks(oware)).toHaveText(["2 days", "2 days"]);
  await expect(page.getByRole("button", { name: "solved on the day" })).toHaveCount(2);
  await oware.expectNoScrolling();

  await oware.button("Friday 12 March").tap();
  await expect(page).toHaveURL(/puzzle\/2027-03-12$/);
  await oware.button("Calendar").tap();
  await oware.action("more-puzzles").tap();
  await expect(page.locator(".who")).toContainText(/Puzzle \d+/);
});

test("a wrong try is refuted, and a revealed solution does not count", async ({ oware, page }) => {
  await page.clock.setFixedTime("2027-01-07T12:00-05:00");
  await oware.open("#/puzzle", INSTANT);
  const right = await oware.puzzleMove();
  await page.locator(`[data-house][aria-disabled=false]:not([data-house=${right}])`).first().tap();
  await expect(oware.status).toContainText(/[A-F] is met by [a-f], which holds you to/, {
    useInnerText: true,
  });
  await oware.button("Try again").tap();
  await expect(oware.board).toHaveAttribute("data-moves", "");

  await oware.button("Solution").tap();
  await oware.button("Show it").tap();
  await expect(oware.status).toContainText(new RegExp(`The solution is ${right}\\. ${right} \\w`));
  await oware.button("Analyse").tap();
  await expect(page).toHaveURL(new RegExp(`analysis.*moves=${right}.*ply=0`));
  await page.goBack();
  await oware.button("Try again").tap();
  await oware.solvePuzzle();
  await expect(streaks(oware)).toHaveText(["0 days", "0 days"]);
});

test("a page left in view offers the new day's puzzle", async ({ oware, page }) => {
  await page.clock.install({ time: "2027-01-06T23:40-05:00" });
  await oware.open("#/puzzle", INSTANT);
  await expect(page.locator(".who")).toContainText("Wednesday 6 January");
  await page.clock.fastForward("40:00");
  await page.getByRole("link", { name: "Today’s puzzle" }).tap();
  await expect(page.locator(".who")).toContainText("Daily · Thursday 7 January");
});

test("a reload keeps the try, U retries, and the solution is in sight", async ({ oware, page }) => {
  await oware.open("#/puzzle/2026-12-03", INSTANT);
  await page.locator("[data-house][aria-disabled=false]").first().focus();
  await page.keyboard.press("Enter");
  await oware.turn();
  const moves = await oware.moves();
  await page.reload();
  await expect(oware.board).toHaveAttribute("data-moves", moves);
  await oware.house("A").press("u");
  await expect(oware.board).toHaveAttribute("data-moves", "");

  await oware.button("Calendar").tap();
  await expect(page.getByRole("list", { name: "Key" })).toBeVisible();
  await oware.button("Solution").tap();
  await expect(page.locator(".progress")).toHaveCount(0);
});

// Clocks, stopping a game, playing across a table, and tournament conditions.
import type { Page } from "@playwright/test";
import { expect, F_WINS, game, INSTANT, type Oware, test } from "./support";

const clock = (page: Page, owner: string) => page.getByRole("timer", { name: `${owner} clock` });

/** A minute each and no increment, on a clock that moves only when it is told to. */
async function startTimed(oware: Oware, saves = {}) {
  await oware.page.clock.install();
  await oware.open("#/opponents/two-players", saves);
  await oware.action("table-north").fill("Kɔfi");
  await oware.action("clock-own").check();
  await oware.action("clock-minutes").fill("0");
  await expect(oware.page.locator(".timing")).toContainText("Give 1 to 180 minutes");
  await oware.action("start-two-players").click();
  await expect(oware.page.locator(".timing .problem")).toBeInViewport();
  await oware.action("clock-minutes").fill("1");
  await oware.action("start-two-players").click();
  await expect(clock(oware.page, "South’s")).toHaveText("1:00");
  await oware.page.clock.pauseAt(await oware.page.evaluate(() => Date.now() + 5_000));
  await oware.house("F").click();
}

const hide = (page: Page, hidden: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

test("a clock skips the sowing, rests while hidden, survives a reload, warns and runs out", async ({
  oware,
  page,
}) => {
  await startTimed(oware, { settings: { pace: "slow" } });
  const north = clock(page, "Kɔfi’s");
  await expect(oware.board).toHaveAttribute("data-phase", "sowing");
  while ((await oware.board.getAttribute("data-phase")) === "sowing") await page.clock.runFor(100);
  await expect(north).toHaveText("1:00");
  await page.clock.runFor(20_000);
  await expect(north).toHaveText("0:40");
  await hide(page, true);
  await page.clock.runFor(300_000);
  await hide(page, false);
  await page.clock.setSystemTime(0);
  await page.clock.runFor(5_000);
  await expect(north).toHaveText("0:35");

  await page.clock.resume();
  await page.reload();
  await expect(north).toHaveText(/0:3[2-5]/);
  await oware.action("menu").click();
  await oware.action("end-game").click();
  await expect(page.getByRole("dialog")).toContainText("End the game?");
  await page.clock.runFor(27_000);
  await expect(page.locator("#announcer")).toContainText(/Kɔfi has \d+ seconds left/);
  await page.clock.runFor(15_000);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(oware.recap).toContainText("South wins on time");
  await expect(oware.recap).toContainText("1 min + 0 s");
  await expect(page.locator(".who")).toContainText("South 1–0 Kɔfi");
  await oware.action("play-again").click();
  await expect(oware.status).toContainText("Kɔfi’s move");
  await expect(north).toHaveText("1:00");
});

test("a clock runs again after an undo, and rests on another screen", async ({ oware, page }) => {
  await startTimed(oware, INSTANT);
  await page.clock.runFor(1_000);
  await oware.house("b").click();
  await page.clock.runFor(1_000);
  await oware.action("undo").click();
  await page.clock.runFor(10_000);
  await expect(clock(page, "Kɔfi’s")).toHaveText(/0:(49|50)/);
  await page.goto("./#/help");
  await expect(page.locator(".topic").first()).toBeVisible();
  await page.clock.runFor(300_000);
  await page.goBack();
  await expect(clock(page, "Kɔfi’s")).toHaveText(/0:(49|50)/);
});

test("resigning to the computer is a loss, and its record has the clock", async ({
  oware,
  page,
}) => {
  await oware.open("#/opponents/equal", INSTANT);
  await oware.action("clock-tournament").check();
  await oware.action("play-equal").click();
  await oware.play("C");
  await expect(clock(page, "Your")).toHaveText(/15:0\d/);
  await oware.action("menu").click();
  await oware.action("resign").click();
  await oware.doubleTap(oware.action("resign"));
  await expect(oware.recap).toContainText("Ata wins by resignation");
  await page.goto("./#/games");
  await expect(page.locator(".entry")).toContainText(/resignation.*15 min \+ 5 s/s);
  await page.locator(".entry a, a.entry").click();
  await oware.action("share").click();
  const download = page.waitForEvent("download");
  await oware.action("save-record").click();
  const record = (await (await (await download).createReadStream()).toArray()).join("");
  expect(record).toMatch(/Result "0-1".*Termination "resignation".*"900\+5".*%clk 0:15:05/s);
});

test("face to face, the far player's numerals and clock are upside down", async ({
  oware,
  page,
}) => {
  await oware.open("#/opponents/two-players", INSTANT);
  await oware.action("clock-fast").check();
  await oware.action("table-across").check();
  await oware.action("start-two-players").click();
  for (const [letter, owner, turn] of [
    ["A", "South’s", "0deg"],
    ["a", "North’s", "180deg"],
  ]) {
    await expect(oware.house(letter).locator(".numeral")).toHaveCSS("rotate", turn);
    await expect(clock(page, owner)).toHaveCSS("rotate", turn);
  }
  await oware.play("C");
  await oware.action("menu").click();
  await oware.action("end-game").click();
  await oware.action("agree").click();
  await expect(oware.recap).toContainText("North wins, 25–23");
});

test("the match's score waits for the last seed", async ({ oware, page }) => {
  await page.clock.install();
  const sheet = { names: ["", "Kɔfi"] };
  await oware.open("#/two-players", { "two-players": { ...game(F_WINS, "", null), sheet } });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5_000));
  await oware.house("F").click();
  await expect(oware.board).toHaveAttribute("data-phase", "sowing");
  await expect(page.locator(".who")).toContainText("South 0–0 Kɔfi");
  await page.clock.resume();
  await expect(page.locator(".who")).toContainText("South 1–0 Kɔfi");
});

test("tournament conditions leave the counts to a screen reader alone", async ({ oware, page }) => {
  await oware.open("#/practice", { ...INSTANT, aids: { threats: true, guard: true } });
  await oware.action("menu").click();
  await oware.action("settings").click();
  await oware.action("settings-tournament").check();
  await page.keyboard.press("Escape");
  await expect(oware.house("C")).toHaveAccessibleName("Your house C, 4 seeds");
  await oware.house("C").hover();
  await expect(oware.house("C").locator(".numeral")).toBeHidden();
  await expect(oware.status).not.toContainText("would");
  await oware.play("C");
  await page.keyboard.press("u");
  await page.keyboard.press("h");
  await expect(oware.action("undo").or(oware.action("hint"))).toHaveCount(0);
  await expect(oware.status).not.toContainText("Hint");
  expect(await oware.moves()).toHaveLength(2);
});

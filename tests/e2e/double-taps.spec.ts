// A second tap never lands on whatever the first one brought up.
import { expect, F_WINS, game, INSTANT, LOST, START, test } from "./support";

test.use({ viewport: { width: 390, height: 664 } });

test("on the way to a board, and out of its dialogs, no house is sown", async ({ oware, page }) => {
  const untouched = async (moves: string) => {
    await oware.turn();
    expect(await oware.moves()).toBe(moves);
  };
  await oware.open("#/opponents", { campaign: game(START, "Fb"), ...INSTANT });
  for (const way of [page.getByRole("link", { name: "Resume" }), oware.button("1 Kwaku")]) {
    await page.goto("./#/opponents");
    await oware.doubleTap(way);
    await untouched("Fb");
    await expect(page.locator(".refused")).toHaveCount(0);
  }
  await oware.button("Menu").click();
  await oware.doubleTap(oware.button("New game"));
  await oware.doubleTap(oware.button("Keep it"));
  await untouched("Fb");
  await expect(page.locator(".refused")).toHaveCount(0);
});

for (const name of ["Play again", "Next"]) {
  test(`${name} starts a game and no more`, async ({ oware, page }) => {
    // North opened, so the next game is South's to open.
    const won = game("0-3-0-1-0-6-1-0-0-0-1-2-21-13-N", "a");
    await oware.open("", { campaign: won, ...INSTANT });
    await oware.play("F");
    await oware.doubleTap(oware.button(name));
    await oware.phase("your-turn");
    expect(await oware.moves()).toBe("");
    await expect(page.locator(".refused")).toHaveCount(0);
  });
}

test("tapping to skip the last sowing never presses the recap's buttons", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: game(F_WINS, "F") });
  await oware.button("Play again").click({ trial: true });
  const { x, y } = await oware.button("Play again").boundingBox();
  await oware.button("Undo").click();
  await oware.house("F").click();
  for (let taps = 0; taps < 12; taps++) await page.mouse.click(x + 20, y + 20, { delay: 200 });
  await expect(oware.recap).toContainText("You win");
});

test("a lesson goes on one step, and a puzzle takes back one move", async ({ oware, page }) => {
  await oware.open("#/learn/1", INSTANT);
  await oware.play("A");
  await oware.doubleTap(oware.button("Next"));
  await expect(page.locator(".who")).toContainText("Lesson 1 of 7 · Step 2");

  await page.clock.setFixedTime("2027-01-10T12:00Z");
  await page.goto("./#/puzzle");
  await expect(oware.button("Solution")).toBeVisible();
  for (const _ of [1, 2]) await oware.play(await oware.puzzleMove());
  await oware.doubleTap(oware.button("Try again"));
  expect(await oware.moves()).toHaveLength(2);
});

test("buttons that are meant to repeat still do", async ({ oware }) => {
  await oware.open(`#/analysis?moves=${LOST}&ply=0`);
  await oware.doubleTap(oware.button("Forward"));
  await expect(oware.board).toHaveAttribute("data-moves", "Fb");
});

test("a slow phone is guarded too, and so is a second Enter", async ({ oware, page }) => {
  await oware.open("#/learn/1", INSTANT);
  await oware.button("Skip").focus();
  // Each press carries its own time, however long a busy machine takes to deliver it.
  const [browser, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, text: "\r" };
  for (const timestamp of [now, now + 0.15]) {
    await browser.send("Input.dispatchKeyEvent", { type: "keyDown", ...enter, timestamp });
    await browser.send("Input.dispatchKeyEvent", { type: "keyUp", ...enter, timestamp });
  }
  await expect(page.locator(".who")).toContainText("Lesson 1 of 7 · Step 2");

  await page.goto("./#/opponents");
  await page.evaluate(() =>
    addEventListener("hashchange", () => {
      for (const until = performance.now() + 700; performance.now() < until; );
    }),
  );
  await oware.doubleTap(oware.button("1 Kwaku"), 0);
  await oware.turn();
  expect(await oware.moves()).toBe("");
  await expect(page.locator(".refused")).toHaveCount(0);
});

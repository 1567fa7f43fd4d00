import { expect, game, INSTANT, PHONE, START, test } from "./support";

const E_TAKES_FIVE = "3-0-13-1-4-2-5-1-2-0-7-1-5-4-S";

test("hover and focus preview the landing house and captures", async ({ oware, page }) => {
  await oware.open("", { campaign: game(E_TAKES_FIVE) });
  for (const point of [() => oware.house("E").hover(), () => oware.house("E").focus()]) {
    await page.mouse.move(0, 0);
    await expect(page.locator(".landing")).toHaveCount(0);
    await point();
    await expect(oware.status).toContainText("E would land in c to capture 5");
    await expect(page.locator(".landing")).toHaveAttribute("data-house", "c");
    await expect(page.locator(".prize .letter")).toHaveText(["b", "c"]);
  }
});

test("seeds fall one at a time, and the move can be replayed", async ({ oware, page }) => {
  await oware.open("#/two-players", { "two-players": game(START, "", null) });
  await oware.board.evaluate((board) => {
    const seen = new Set();
    const row = () => [...board.querySelectorAll(".numeral")].slice(0, 5).map((n) => n.textContent);
    const note = () => document.body.setAttribute("data-seen", `${[...seen.add(row().join(""))]}`);
    new MutationObserver(note).observe(board, { subtree: true, characterData: true });
  });
  await page.locator("[data-house=A]").dispatchEvent("click");
  await expect(page.locator("body")).toHaveAttribute("data-seen", "04444,05444,05544,05554,05555");
  await expect(page.locator(".last-origin")).toHaveAttribute("data-house", "A");
  await oware.turn();
  await oware.button("Replay").click();
  await expect(oware.house("A")).toHaveAccessibleName(/4 seeds/);
  await oware.turn();
  await expect(oware.house("A")).toHaveAccessibleName(/0 seeds/);
  expect(await oware.moves()).toBe("A");
});

test("focus stays on its house through both sowings", async ({ oware, page }) => {
  await oware.open();
  await oware.house("C").focus();
  await page.keyboard.press("Space");
  await expect(oware.board).toHaveAttribute("data-moves", /^C[a-f]$/);
  await oware.turn();
  await expect(oware.house("C")).toBeFocused();
  await page.keyboard.press("u");
  await expect(oware.board).toHaveAttribute("data-moves", "");
  await page.keyboard.press("5");
  await expect(oware.board).toHaveAttribute("data-moves", /^E/);
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [667, 375],
  [768, 1024],
  [1280, 720],
  [2560, 1440],
]) {
  test(`at ${width}×${height} it fits, with each score on its own side`, async ({
    oware,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await oware.open("", { campaign: game(E_TAKES_FIVE) });
    await oware.expectNoScrolling();
    for (const target of await page.locator("main button:visible").all()) {
      const box = await target.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
    const tray = (name: string) => page.getByRole("img", { name }).boundingBox();
    const yours = await tray("Your tray, 5 seeds");
    const theirs = await tray("Kwaku’s tray, 4 seeds");
    const [A, f] = [await oware.house("A").boundingBox(), await oware.house("f").boundingBox()];
    if (height > width) expect([yours.y > theirs.y, A.x < f.x]).toEqual([true, true]);
    else expect([yours.x > theirs.x, A.y > f.y]).toEqual([true, true]);
  });
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("press-and-hold previews, and letting go plays nothing", async ({ oware, page }) => {
    await oware.open("", { campaign: game(E_TAKES_FIVE) });
    const { x, y } = await oware.house("E").boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x: x + 90, y: y + 25 }]);
    await expect(oware.status).toContainText("capture 5");
    await touch("touchEnd", []);
    await expect(oware.status).toContainText("Your move");
    await oware.house("A").tap();
    await expect(oware.board).toHaveAttribute("data-moves", /^A/);
  });

  test("a double tap plays one move, even with no animation", async ({ oware, page }) => {
    await oware.open("", INSTANT);
    // Both taps come from one task, so a slow test machine cannot stretch the gap between them.
    await page.evaluate(async () => {
      document.querySelector<HTMLElement>("[data-house=A]").click();
      await new Promise((done) => setTimeout(done, 250));
      document.querySelector<HTMLElement>("[data-house=B]").click();
    });
    await oware.turn();
    expect(await oware.moves()).toMatch(/^A[a-f]$/);
  });

  test("a tap during a sowing only skips it", async ({ oware }) => {
    await oware.open("", { campaign: game(E_TAKES_FIVE), settings: { pace: "slow" } });
    await oware.house("C").tap();
    await oware.house("A").tap({ force: true });
    await expect(oware.house("A")).toHaveAccessibleName(/4 seeds/, { timeout: 1_000 });
    await oware.turn();
    expect(await oware.moves()).toMatch(/^C[a-f]$/);
  });
});

test("every seed lies in its hollow, after a sowing, a flip and a turn of the phone", async ({
  oware,
  page,
}) => {
  const counted = () =>
    [...document.querySelectorAll(".hollow")].map((hollow) => {
      const { left, right, top, bottom } = hollow.getBoundingClientRect();
      const seeds = [...document.querySelectorAll(".seed")].map((it) => it.getBoundingClientRect());
      const middles = seeds.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
      return middles.filter(([x, y]) => x > left && x < right && y > top && y < bottom).length;
    });
  const expectSeeds = () =>
    expect.poll(() => page.evaluate(counted)).toEqual([3, 0, 13, 1, 0, 3, 6, 0, 0, 0, 7, 1, 10, 4]);
  await oware.open("#/two-players", { "two-players": game(E_TAKES_FIVE, "", null) });
  await oware.play("E");
  await expectSeeds();
  await expect(page.locator(".moves")).toHaveText("1. E+5");
  await oware.button("Menu").click();
  await oware.button("Flip").click();
  await expect(oware.house("a")).toHaveAttribute("data-row", "near");
  await expectSeeds();
  await page.setViewportSize({ width: 390, height: 664 });
  await expectSeeds();
});

test("a board keeps none of the last board's seeds", async ({ oware, page }) => {
  await oware.open();
  await page.goto("./#/two-players");
  await expect(page.locator(".who")).toContainText("Two players");
  await expect(page.locator(".seed")).toHaveCount(48);
});

test("the house just played previews again under a resting pointer", async ({ oware }) => {
  await oware.open("", { campaign: game("4-4-4-4-4-4-8-8-8-0-0-0-0-0-S"), ...INSTANT });
  await oware.play("A");
  await expect(oware.status).toContainText("A would land");
});

test("shortcuts work on other layouts, and words suit the keyboard", async ({ oware }) => {
  await oware.open("#/two-players", { settings: { confirm_moves: true, previews: false } });
  await expect(oware.status).not.toContainText("preview");
  const press = (key: string, code: string) =>
    oware.house("A").dispatchEvent("keydown", { key, code });
  await press("é", "Digit2");
  await expect(oware.status).toContainText("Press the key again to sow B");
  await press("и", "KeyB");
  await expect(oware.board).toHaveAttribute("data-moves", "B");
  await press("г", "KeyU");
  await expect(oware.board).toHaveAttribute("data-moves", "");
});

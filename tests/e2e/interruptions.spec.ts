import { readFileSync } from "node:fs";
import { expect, game, INSTANT, Oware, START, test } from "./support";

const ENGINE_MILLIS = 2_500;

for (const phase of ["sowing", "thinking"]) {
  for (const interruption of ["undo", "new game"]) {
    test(`${interruption} while ${phase} leaves no trace of the old move`, async ({
      oware,
      page,
    }) => {
      await oware.slowEngine(ENGINE_MILLIS);
      // North opened, so the next game is South's to open and must stay empty.
      await oware.open("", { campaign: game(START.replace("S", "N"), "a") });
      await oware.house("C").click();
      await oware.phase(phase);
      await (interruption === "undo" ? oware.button("Undo").click() : oware.newGame());
      await page.waitForTimeout(ENGINE_MILLIS + 500);
      expect(await oware.moves()).toBe(interruption === "undo" ? "a" : "");
      await oware.phase("your-turn");
      await expect(oware.house("C")).toHaveAccessibleName(/4 seeds/);
    });
  }

  test(`a tab closed while ${phase} resumes`, async ({ oware, page, context }) => {
    await oware.slowEngine(60_000);
    await oware.open();
    await oware.house("C").click();
    await oware.phase(phase);
    await page.close();
    const reopened = new Oware(await context.newPage());
    await reopened.open();
    await reopened.turn();
    expect(await reopened.moves()).toMatch(/^C[a-f]$/);
  });
}

test("a game of 1,000 plies saves and reloads with its undo history", async ({ oware, page }) => {
  const moves = readFileSync("crates/play/tests/fixtures/1000-plies.txt", "utf8").trim();
  await oware.open("", { campaign: game(START, moves), ...INSTANT });
  await oware.button("Undo").click();
  await page.reload();
  await expect(oware.board).toHaveAttribute("data-moves", moves.slice(0, 998));
  await oware.button("Redo").click();
  await page.reload();
  await expect(oware.board).toHaveAttribute("data-moves", moves);
  await oware.play(await oware.advice());
  expect((await oware.moves()).length).toBeGreaterThan(1000);
});

test("with storage blocked, the game says so and plays on", async ({ oware, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await oware.open();
  await expect(page.getByRole("alert")).toContainText("Storage is blocked");
  await oware.play("C");
  expect(await oware.moves()).toHaveLength(2);
});

test("an unreadable save is reported and kept, and play goes on", async ({ oware, page }) => {
  await oware.open("", { campaign: '{"version":1,"da', ...INSTANT });
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await oware.button("OK").click();
  await oware.play("C");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":1,"da');
});

test("a worker that fails to load is reported, and tried again", async ({
  oware,
  page,
  errors,
}) => {
  await page
    .context()
    .route("**/*.wasm", (route) =>
      route.request().url().includes("/engine-") ? route.abort() : route.continue(),
    );
  await oware.open("", INSTANT);
  await oware.house("C").click();
  await expect(page.getByRole("alert")).toContainText("The computer could not start");
  await page.context().unrouteAll();
  await oware.turn();
  await expect(page.getByRole("alert")).toBeEmpty();
  // The browser logs the requests that this test broke.
  expect(errors.splice(0).filter((error) => !/Failed to (load|fetch)/.test(error))).toEqual([]);
});

test("every unlocked rung can be chosen, and plays", async ({ oware, page }) => {
  const results = [{ game: 1, rung: 11, verdict: "win", stars: 1 }];
  await oware.open("", { ladder: { results }, ...INSTANT });
  for (let rung = 1; rung <= 12; rung++) {
    await page.getByRole("link", { name: "Opponents" }).click();
    if (rung === 1) await oware.button("1 Kwaku").click();
    else {
      await oware.button(`${rung} `).click();
      await oware.button("Give up").click();
    }
    await expect(page.locator(".who")).toContainText(`Opponent ${rung} of`);
    await oware.play("F");
    expect(await oware.moves()).toMatch(rung % 2 ? /^F[a-f]$/ : /^[a-f]F[a-f]$/);
  }
});

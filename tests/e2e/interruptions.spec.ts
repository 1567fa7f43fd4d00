import { readFileSync } from "node:fs";
import { excuseFailedRequests, expect, F_WINS, game, INSTANT, START, test } from "./support";

const SLOW = { settings: { pace: "slow" } };

for (const phase of ["sowing", "thinking"]) {
  for (const interruption of ["undo", "new game"]) {
    test(`${interruption} while ${phase} leaves no trace of the old move`, async ({
      oware,
      page,
    }) => {
      const release = await oware.holdEngine();
      // North opened, so the next game is South's to open and must stay empty.
      await oware.open("", { campaign: game(START.replace("S", "N"), "a"), ...SLOW });
      await oware.house("C").click();
      await oware.phase(phase);
      await (interruption === "undo" ? oware.button("Undo").click() : oware.newGame());
      await release();
      await page.waitForTimeout(1_500);
      expect(await oware.moves()).toBe(interruption === "undo" ? "a" : "");
      await oware.phase("your-turn");
      await expect(oware.house("C")).toHaveAccessibleName(/4 seeds/);
    });
  }

  test(`a tab closed while ${phase} resumes`, async ({ oware, page }) => {
    await oware.holdEngine();
    await oware.open("", SLOW);
    await oware.house("C").click();
    await oware.phase(phase);
    await page.close();
    const reopened = await oware.newTab();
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

test("a page killed at any point in a move comes back whole", async ({ oware }) => {
  await oware.open("", { campaign: game(F_WINS) });
  let tab = oware;
  // Lifting, sowing, capturing, and the recap.
  for (const millis of [0, 500, 1_200, 2_200, 4_000]) {
    await tab.turn();
    await tab.house("F").click();
    await tab.page.waitForTimeout(millis);
    await tab.page.close();
    tab = await tab.newTab();
    await expect(tab.recap).toContainText("You win");
    expect(JSON.parse(await tab.stored("ladder")).data.results).toHaveLength(1);
    expect(await tab.storedGames()).toHaveLength(1);
    await tab.button("Undo").click();
  }
});

for (const phase of ["sowing", "thinking"]) {
  test(`a page put to sleep for minutes while ${phase} plays on`, async ({ oware, page }) => {
    await page.clock.install();
    const release = await oware.holdEngine();
    await oware.open("#/practice", { practice: game(START, "", 12), ...SLOW });
    await oware.house("C").click();
    await oware.phase(phase);
    await release();
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setWebLifecycleState", { state: "frozen" });
    await new Promise((resolve) => setTimeout(resolve, 1_500));
    await browser.send("Page.setWebLifecycleState", { state: "active" });
    await page.clock.fastForward("10:00");
    await oware.turn();
    expect(await oware.moves()).toMatch(/^C[a-f]$/);
    await expect(oware.alert).toBeEmpty();
  });
}

test("a page restored by Back shows what was played meanwhile", async ({ oware, page }) => {
  await oware.open("", INSTANT);
  await oware.house("C").click();
  // With no icon of its own, the browser would ask for one and log its absence.
  const body = '<link rel="icon" href="/games/oware/icons/icon.svg">';
  await page.route("**/elsewhere", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("/elsewhere");
  await page.goBack();
  await oware.turn();
  expect(await oware.moves()).toMatch(/^C[a-f]$/);

  // Playwright turns the back-forward cache off. A page in it hears of no write, only `pageshow`.
  await page.evaluate(
    (data) => {
      localStorage.setItem("oware.campaign", JSON.stringify({ version: 1, data }));
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    },
    game(START, "FbBf"),
  );
  await expect(oware.board).toHaveAttribute("data-moves", "FbBf");
});

test.describe("the engine's worker", () => {
  // The service worker would answer the requests that these tests break.
  test.use({ serviceWorkers: "block" });

  test("fails to load: it is reported, and tried again", async ({ oware, context, errors }) => {
    await context.route("**/engine-*/*.wasm", (route) => route.abort());
    await oware.open("", INSTANT);
    await oware.house("C").click();
    await expect(oware.alert).toContainText("The computer could not start");
    await context.unrouteAll();
    await oware.turn();
    await expect(oware.alert).toBeEmpty();
    excuseFailedRequests(errors);
  });

  for (const [fault, code] of [
    ["crashes", "throw new Error('crash')"],
    ["hangs", "for (;;);"],
    ["talks nonsense", "postMessage('{')"],
  ]) {
    test(`${fault}: it is replaced, and the move is made`, async ({ oware, context, errors }) => {
      const body = `onmessage = ({ data }) => { if (data !== "null") { ${code} } }; postMessage("ready");`;
      let loads = 0;
      await context.route("**/loader.js", (route) =>
        loads++ ? route.continue() : route.fulfill({ body, contentType: "text/javascript" }),
      );
      await oware.open("", INSTANT);
      await oware.play("C");
      expect([loads, (await oware.moves()).length]).toEqual([2, 2]);
      expect(errors.splice(0).filter((error) => !error.includes("crash"))).toEqual([]);
    });
  }
});

test("every unlocked rung can be chosen, and plays", async ({ oware, page }) => {
  const results = [{ game: 1, rung: 11, verdict: "win", stars: 1 }];
  await oware.open("", { ladder: { results }, ...INSTANT });
  for (let rung = 1; rung <= 12; rung++) {
    await page.getByRole("link", { name: "Play", exact: true }).click();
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

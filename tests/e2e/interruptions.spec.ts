import { excuseFailedRequests, expect, game, INSTANT, START, test } from "./support";

const SLOW = { settings: { pace: "slow" } };

for (const [phase, interruption] of [
  ["sowing", "undo"],
  ["thinking", "new game"],
]) {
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

test("a tab closed in mid-sowing resumes", async ({ oware, page }) => {
  await oware.holdEngine();
  await oware.open();
  await oware.house("C").click();
  await oware.phase("sowing");
  await page.close();
  const reopened = await oware.newTab();
  await reopened.turn();
  expect(await reopened.moves()).toMatch(/^C[a-f]$/);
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
  test("fails to load: it is reported, and tried again", async ({ oware, context, errors }) => {
    await context.route("**/engine-*/*.wasm", (route) => route.abort());
    await oware.open("", INSTANT);
    await oware.expectEngineToRecover();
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

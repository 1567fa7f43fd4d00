// The rating, the equal, the trainer, the player's own mistakes, the course and the endings.
import { expect, F_WINS, game, history, INSTANT, type Oware, PHONE, RATED, test } from "./support";

const LOST_AT_TWELVE =
  "AbBfAdAeAaBaCeDdBbCaDbEeDbEaFeAbBcBfCeAfAaBbCcDaEcFdAfAaBdCbAdBcAeAdBeCfDaAbBdCcDeAf";

test.use(PHONE);

/** Takes every hint, and plays what the last one shows. */
async function playTheHint(oware: Oware) {
  await oware.turn();
  while (await oware.action("hint").isEnabled()) await oware.action("hint").tap();
  await oware.play(await oware.page.locator(".hinted .letter").innerText());
}

test("a game against Ata is rated only when that is asked for", async ({ oware, page }) => {
  await oware.open("#/opponents/equal", INSTANT);
  await oware.action("play-equal").tap();
  await expect(page.locator(".who p")).toHaveText("Playing at 600");
  await expect(oware.action("hint")).toBeVisible();
  await page.goto("./#/opponents");
  await oware.action("ata").tap();
  await oware.action("rating").fill("800");
  await oware.action("play-rated").tap();
  await expect(page.locator(".who p")).toHaveText("Playing at 800 · Rated");
  await oware.play("C");
  await expect(oware.action("hint").or(oware.action("undo"))).toHaveCount(0);

  await oware.action("menu").tap();
  await oware.action("new-game").tap();
  await expect(page.getByRole("dialog")).toContainText("starting another resigns it");
  await oware.action("give-up").tap();
  await page.goto("./#/you");
  await expect(page.locator("main")).toContainText("after 1 rated game");
});

test("a double tap on Play rated sows nothing, however slowly the board is drawn", async ({
  oware,
  page,
}) => {
  await oware.open("#/opponents/equal", INSTANT);
  await page.evaluate(() =>
    addEventListener("hashchange", () => {
      for (const until = Date.now() + 700; Date.now() < until; );
    }),
  );
  await oware.doubleTap(oware.action("play-rated"));
  await oware.turn();
  expect(await oware.moves()).toBe("");
});

test("a rated win moves the rating, and leads to a harder game", async ({ oware, page }) => {
  await oware.open("#/equal", { equal: RATED, ...INSTANT });
  await oware.play("F");
  await expect(oware.recap).toContainText("Your rating is now about 835 (+235).");
  await oware.action("harder").tap();
  await expect(page.locator("main")).toContainText("Playing at 700 · Rated");
  await page.goto("./#/you");
  await expect(page.locator(".standing")).toContainText("about 835");
});

test("the trainer deals one puzzle after another, and shares each", async ({ oware, page }) => {
  await oware.open("#/train", INSTANT);
  await oware.turn();
  const first = await oware.board.getAttribute("data-position");
  await page.reload();
  await expect(oware.board).toHaveAttribute("data-position", first);

  await oware.button("Menu").tap();
  await oware.action("share-puzzle").tap();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  expect(link).toMatch(/#\/train\/\d+$/);
  await page.keyboard.press("Escape");

  while (await oware.turn()) await playTheHint(oware);
  await expect(oware.status).toContainText(/Solved! It counted as a miss: \d+ \(−\d+\)/);
  await oware.doubleTap(oware.action("next"));
  await oware.phase("your-turn");
  await expect(oware.board).not.toHaveAttribute("data-position", first);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(JSON.parse(await oware.stored("training")).data.tries.results).toHaveLength(1);

  await page.goto(link);
  await expect(oware.board).toHaveAttribute("data-position", first);
});

test("a solved daily puzzle offers a result that gives nothing away", async ({ oware, page }) => {
  await oware.open("#/puzzle", INSTANT);
  await oware.solvePuzzle();
  await oware.action("share-result").tap();
  await expect(page.getByRole("dialog")).toContainText(/I solved the .* at the first try\./);
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/#\/puzzle\/[\d-]+$/);
});

test("a reviewed game's mistakes come back, and You says so", async ({ oware, page }) => {
  const games = [{ ...history(1).games[0], rung: 5, moves: LOST_AT_TWELVE }];
  await oware.open("#/you", { games: { games }, ...INSTANT });
  await page.getByRole("link", { name: "Review your last game" }).tap();
  await expect.poll(() => oware.stored("mistakes")).toContain("chain");
  await page.goto("./#/you");
  await expect(page.getByRole("link", { name: /^Chain/ })).toBeVisible();
  await page.getByRole("link", { name: "Put your mistakes right" }).tap();
  await expect(oware.status).toContainText("Find a better move.");
  await playTheHint(oware);
  await expect(oware.status).toContainText("It comes back tomorrow.");
});

test("a lesson plays its example, and keeps its place through a reload", async ({
  oware,
  page,
}) => {
  await oware.open("#/learn", INSTANT);
  await page.getByRole("link", { name: /^Exposed houses Checking their reply/ }).tap();
  await oware.button("Forward").tap();
  await expect(oware.status).toContainText("First, the wrong way.");
  await oware.action("exercises").tap();
  await playTheHint(oware);
  await oware.button("Next").tap();
  await expect(page).toHaveURL(/exposed-house\/2$/);
  await page.reload();
  await expect(page.locator("main")).toContainText("Exposed houses · 2 of 5");
  await page.goBack();
  await expect(page.getByRole("link", { name: /^Exposed houses 1 of 5 done/ })).toBeVisible();
});

test("an ending can be retried and swapped, and costs no game", async ({ oware, page }) => {
  await oware.open("#/endings", { practice: game(F_WINS), ...INSTANT });
  const practice = await oware.stored("practice");
  await page.getByRole("link", { name: /^Ending 1:/ }).tap();
  const start = await oware.board.getAttribute("data-position");
  await oware.play(start.split("-", 6).reduce((it, n, at) => (n > "0" ? "ABCDEF"[at] : it), ""));
  await oware.action("retry").tap();
  await expect(oware.board).toHaveAttribute("data-position", start);
  await oware.action("swap").tap();
  await expect(oware.board).toHaveAttribute("data-moves", /^[a-f]$/);
  expect(await oware.stored("practice")).toBe(practice);
});

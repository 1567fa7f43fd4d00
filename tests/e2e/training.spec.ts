// The rating, the equal, the trainer, the player's own mistakes, the course and the endings.
import { expect, F_WINS, game, history, INSTANT, type Oware, PHONE, START, test } from "./support";

const LOST_AT_TWELVE =
  "AbBfAdAeAaBaCeDdBbCaDbEeDbEaFeAbBcBfCeAfAaBbCcDaEcFdAfAaBdCbAdBcAeAdBeCfDaAbBdCcDeAf";
const UNDER_WAY = { ...game(START, LOST_AT_TWELVE.slice(0, 8)), rated: true };

test.use(PHONE);

/** Takes every hint, and plays what the last one shows. */
async function playTheHint(oware: Oware) {
  await oware.turn();
  while (await oware.action("hint").isEnabled()) await oware.action("hint").tap();
  await oware.play(await oware.page.locator(".hinted .letter").innerText());
}

const ratedGames = async (oware: Oware) => JSON.parse(await oware.stored("rating"))?.data ?? [];

test("a game against your equal is rated, and leads to a harder one", async ({ oware, page }) => {
  await oware.open("#/opponents/equal", INSTANT);
  await oware.action("play-equal").tap();
  await expect(page.locator("main")).toContainText("Playing at 600 · Rated");
  await oware.play(await oware.advice());
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Ata" })).toBeVisible();
  await oware.playOut();
  await expect(oware.recap).toContainText("Your provisional rating is 835 (+235).");
  await oware.action("harder").tap();
  await expect(page.locator("main")).toContainText("Playing at 700 · Rated");
  await page.goto("./#/you");
  await expect(page.locator(".standing")).toContainText("835?");
  await expect(page.locator("main")).toContainText("this game’s own");
});

test("an aid in a rated game asks first, and a double tap does not answer", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: UNDER_WAY, ...INSTANT });
  await oware.doubleTap(oware.action("undo"));
  await expect(page.getByRole("dialog")).toContainText("an undo counts as a loss");
  await page.keyboard.press("Escape");
  expect([await oware.moves(), await ratedGames(oware)]).toEqual([UNDER_WAY.timeline.moves, []]);

  await oware.action("hint").tap();
  await oware.action("forfeit").tap();
  await expect(oware.status).toContainText("Hint: play");
  await page.reload();
  await expect(page.locator("main")).toContainText("Unrated");
  expect(await ratedGames(oware)).toEqual([[expect.any(Number), 7, 500, "loss"]]);
});

test("giving up says that it is a loss", async ({ oware, page }) => {
  await oware.open("", { campaign: UNDER_WAY, ...INSTANT });
  await oware.button("Menu").tap();
  await oware.button("New game").tap();
  await expect(page.getByRole("dialog")).toContainText("a loss for your rating");
  await oware.button("Give up").tap();
  await expect.poll(() => ratedGames(oware)).toHaveLength(1);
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
  expect(JSON.parse(await oware.stored("training")).data.tries).toHaveLength(1);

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

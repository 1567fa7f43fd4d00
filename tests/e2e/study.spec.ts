import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cli, expect, game, history, INSTANT, LOST, Oware, PHONE, START, test } from "./support";

const RECORDS = "crates/rules/tests/records";
const labels = (oware: Oware) => oware.page.locator(".moves button").allTextContents();

test("a lost game is reviewed, retried, shared, and opened in a fresh profile", async ({
  oware,
  page,
  browser,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const games = { games: [{ ...history(1).games[0], mode: "practice", rung: 9, seed: 7 }] };
  await oware.open("#/practice", { practice: game(START, LOST, 9), games, ...INSTANT });
  await expect(oware.recap).toContainText("Kwame wins");
  const moves = LOST;

  await oware.recap.getByRole("link", { name: "Review" }).click();
  await page.getByRole("link", { name: "The engine’s view" }).click();
  await oware.button("See the turning point").click();
  await expect(page.locator(".remarks")).toContainText(
    /Your [A-F] is an? \w+\. [A-F] was better\. \S/,
  );
  const better = await page.locator(".hinted").getAttribute("data-house");
  const played = await oware.button(".*, Played$").getAttribute("data-house");
  for (const [house, verdict] of [
    [played, "falls short"],
    [better, "is the best move"],
  ]) {
    await oware.button("Try again").click();
    await expect(oware.house("A")).toBeFocused();
    await expect(page.locator(".hinted")).toHaveCount(0);
    await oware.play(house);
    await expect(page.locator(".remarks")).toContainText(verdict);
  }

  await page.getByRole("link", { name: "See the line" }).click();
  await oware.button("Forward").click();
  await expect(oware.board).toHaveAttribute("data-moves", new RegExp(`${better}$`));
  await page.goBack();

  await oware.button("Share").click();
  await oware.action("share-link").click();
  await expect(page.getByRole("dialog")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const stranger = new Oware(await (await browser.newContext(PHONE)).newPage());
  await stranger.page.goto(link);
  await stranger.page.getByRole("link", { name: "The engine’s view" }).click();
  await expect(stranger.button("See the turning point")).toBeVisible();
  expect(await labels(stranger)).toEqual(await labels(oware));
  await stranger.page.getByRole("slider").fill(`${moves.length}`);
  await expect(stranger.board).toHaveAttribute("data-moves", moves);
  expect(await stranger.page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await page.goto("./#/games");
  await expect(page.locator(".history .tile")).toHaveText([/Kwame wins.*Practice v Kwame.*\d+%/]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    oware.button("Export all").click(),
  ]);
  const exported = execFileSync("unzip", ["-p", await download.path()], { encoding: "utf8" });
  expect(cli(["replay", "-"], exported)).toBe(cli(["replay", "-"], moves));
});

test("the graph follows a drag", async ({ oware, page }) => {
  await oware.open(`#/review?moves=${LOST}`);
  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  await expect(page.getByRole("slider")).toHaveValue("19");
  await page.mouse.move(x + width, y + 10);
  await expect(oware.board).toHaveAttribute("data-moves", LOST);
});

test("analysis tries another move, goes back, sets up a position and plays on", async ({
  oware,
  page,
}) => {
  await oware.open("#/analysis?moves=FbBf", INSTANT);
  await expect(oware.button(".*, \\d+%$")).toHaveCount(6);
  await oware.button("Back").click();
  await oware.play("cA");
  await expect(oware.board).toHaveAttribute("data-moves", "FbBcA");
  await page.locator("[data-path=FbBf]").click();
  await expect(oware.board).toHaveAttribute("data-moves", "FbBf");

  const dialog = page.getByRole("dialog");
  await oware.button("Set up").click();
  await oware.button("Clear").click();
  for (const name of ["A", "A", "b", "c"]) await oware.button(`House ${name}`).click();
  await expect(dialog).toContainText("The position has 4 seeds");
  await oware.button("Fill trays").click();
  await page.getByRole("radio", { name: "North" }).check();
  await dialog.getByRole("button", { name: "Analyse" }).click();
  await expect(oware.board).toHaveAttribute("data-position", "2-0-0-0-0-0-0-1-1-0-0-0-22-22-N");

  await oware.button("Play on").click();
  await oware.button("Yaa").click();
  await expect(page.locator(".who")).toContainText("Elder · Practice");
  await expect(oware.board).toHaveAttribute("data-position", "0-1-1-0-0-0-2-0-0-0-0-0-22-22-S");
});

test("a game in hand is analysed at no cost", async ({ oware, page }) => {
  await oware.open("", { campaign: game(START, "Fb") });
  await oware.action("menu").click();
  await oware.action("analyse").click();
  await expect(page.locator(".hinted")).toHaveCount(1);
  await page.goBack();
  await expect(oware.button("Hint")).toHaveText("Hint · 3");
});

test("after a click on the analysis board the arrows still step, and Set up keeps its work", async ({
  oware,
  page,
}) => {
  await oware.open("#/analysis?moves=Fb", INSTANT);
  await oware.play("B");
  for (const moves of ["Fb", "F"]) {
    await page.keyboard.press("ArrowLeft");
    await expect(oware.board).toHaveAttribute("data-moves", moves);
  }
  await oware.button("Set up").click();
  await page.getByLabel("Paste a position").fill("example.org/oware/#/analysis?moves=Cd");
  await page.mouse.click(5, 300);
  await page.getByRole("dialog").getByRole("button", { name: "Analyse" }).click();
  await expect(oware.board).toHaveAttribute("data-moves", "Cd");
});

test("a review follows the settings for previews and confirming", async ({ oware, page }) => {
  await oware.open(`#/review?moves=${LOST}`, {
    settings: { previews: false, confirm_moves: true },
  });
  await oware.button("Moments").click();
  await page.locator("[data-house][aria-disabled=false]").first().click();
  await expect(page.locator(".remarks")).toContainText("again to sow");
  await expect(page.locator(".landing")).toHaveCount(0);
});

test("an export opens again, and each game keeps its own names", async ({ oware, page }) => {
  const { games } = history(2);
  await oware.open("#/games", { games: { games: [games[0], { ...games[1], rung: 4 }] } });
  const save = async (name: string) =>
    (await Promise.all([page.waitForEvent("download"), oware.button(name).click()]))[0];
  await page.locator("[type=file]").setInputFiles(await (await save("Export all")).path());
  for (const name of ["Kwaku", "Kofi"]) {
    await page.getByRole("link", { name: `Player v ${name}` }).click();
    await expect(page.locator(".who")).toContainText(`Player v ${name}`);
    await page.goBack();
  }
  await page.getByLabel("Paste a game").fill(LOST);
  await oware.button("Open").click();
  await expect(page.locator(".who")).toContainText("Kofi wins");
  await oware.button("Share").click();
  expect((await save("Save as a file")).suggestedFilename()).toBe(
    "oware-2024-10-05-Player-v-Kofi.ogn",
  );
});

test("what cannot be imported says why, and offers the way on", async ({ oware, page }) => {
  await oware.open("#/games");
  await page.locator("[type=file]").setInputFiles("crates/play/tests/fixtures/backup-1.json");
  await expect(page.getByRole("link", { name: "Go to Restore" })).toBeVisible();
  for (const [text, cause] of [
    ["https://example.org/oware/#/review?moves=FfEaE", "is an empty house"],
    ["https://example.org/oware/#/", "no game in it"],
    [`${LOST}Ef`, "after the end"],
  ]) {
    await page.getByLabel("Paste a game").fill(text);
    await oware.button("Open$").click();
    await expect(page.locator(".problem")).toContainText(cause);
  }
  await oware.button("Open it up to the end").click();
  await expect(page).toHaveURL(new RegExp(`review\\?moves=${LOST}$`));
});

test("games come in by file, drop and paste, and their words stay text", async ({
  oware,
  page,
}) => {
  await oware.open("#/games");
  await page.locator("[type=file]").setInputFiles(`${RECORDS}/two-games.ogn`);
  await expect(page.locator(".tile")).toHaveCount(2);
  await oware.button("Dismiss").click();
  await expect(page.locator(".tile")).toHaveCount(0);

  await page.getByLabel("Paste a game").fill("https://example.org/oware/#/analysis?moves=FbBf");
  await oware.button("Open").click();
  await expect(oware.board).toHaveAttribute("data-moves", "FbBf");
  await page.goBack();

  const hostile =
    '[South "<img src=x onerror=alert(1)>"]\n[Result "25-23"]\n{ <b>`bold`</b> } 1. F f';
  await page.getByLabel("Paste a game").fill(hostile);
  await oware.button("Open").click();
  await expect(page.locator(".who")).toContainText("Unfinished, recorded as 25-23. <img src=x");
  await expect(page.locator("blockquote")).toHaveText("<b>`bold`</b>");

  await page.goBack();
  await expect(page.getByLabel("Paste a game")).toBeVisible();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "windows.ogn"));
      window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...readFileSync(`${RECORDS}/windows.ogn`)],
  );
  await expect(page.locator(".who")).toContainText('Abénà v Player "two"');
});

test("a broken link or file names its cause, and changes nothing", async ({ oware, page }) => {
  await oware.open("", { campaign: game(START, "Fb") });
  const saves = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await saves();
  await page.goto("./#/analysis?moves=Ff%EaE");
  await expect(page.locator("main")).toContainText("is not a move");
  await page.goto("./#/games");
  await page.locator("[type=file]").setInputFiles(`${RECORDS}/empty-house.txt`);
  await expect(page.locator(".problem")).toHaveText(
    "empty-house.txt: move 3, E, is an empty house.",
  );
  expect(await saves()).toBe(before);
});

test.describe("on the smallest phone", () => {
  test.use(PHONE);

  test("a review's board stands as in play, and stays in sight", async ({ oware, page }) => {
    await oware.open(`#/review?moves=${LOST}`, { campaign: game(START, LOST) });
    await page.locator(".moves button").last().tap();
    await expect(oware.board).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".owner")).toHaveText(["You", "Kwaku"]);
    const [A, B] = [await oware.house("A").boundingBox(), await oware.house("B").boundingBox()];
    expect(A.x).toBe(B.x);
    expect(A.height).toBeGreaterThanOrEqual(44);
  });
});

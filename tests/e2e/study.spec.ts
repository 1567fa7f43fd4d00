import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cli, expect, game, INSTANT, LOST, Oware, PHONE, START, test } from "./support";

const RECORDS = "crates/rules/tests/records";
const labels = (oware: Oware) => oware.page.locator(".moves button").allTextContents();

test("a game is lost, reviewed, retried, shared, and opened in a fresh profile", async ({
  oware,
  page,
  browser,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await oware.open("#/practice", { practice: game(START, "", 9), ...INSTANT });
  await oware.playOut(() => page.locator("[data-house][aria-disabled=false]").first().click());
  await expect(oware.recap).toContainText("Kwame wins");
  const moves = await oware.moves();

  await oware.recap.getByRole("link", { name: "Review" }).click();
  await oware.button("See the turning point").click();
  await expect(page.locator(".remarks")).toContainText(
    /Your [A-F] is an? \w+\. [A-F] was better\. \S/,
  );
  const better = await page.locator(".hinted").getAttribute("data-house");
  const played = await page.locator(".house", { hasText: "Played" }).getAttribute("data-house");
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
  await oware.button("Share link").click();
  await expect(page.getByRole("dialog")).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const stranger = new Oware(await (await browser.newContext(PHONE)).newPage());
  await stranger.page.goto(link);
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

test("analysis tries another move, returns, sets up a position and plays on", async ({
  oware,
  page,
}) => {
  await oware.open("#/analysis?moves=FbBf", INSTANT);
  await expect(page.locator(".note:not(:empty)")).toHaveText(Array(6).fill(/^\d+%$/));
  await oware.button("Back").click();
  await oware.play("cA");
  await expect(oware.board).toHaveAttribute("data-moves", "FbBcA");
  await oware.button("Return to the game").click();
  await oware.button("Forward").click();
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

test("analysing the campaign game takes a hint", async ({ oware, page }) => {
  await oware.open("", { campaign: game(START, "Fb") });
  await oware.button("Menu").click();
  await page.getByRole("link", { name: "Analyse (uses a hint)" }).click();
  await expect(page.getByRole("heading", { name: "Analysis" })).toBeVisible();
  await page.goBack();
  await expect(oware.button("Hint")).toHaveText("Hint · 2");
});

test("games come in by file, drop and paste, and their words stay text", async ({
  oware,
  page,
}) => {
  await oware.open("#/games");
  await page.locator("[type=file]").setInputFiles(`${RECORDS}/two-games.ogn`);
  await expect(page.locator(".tile")).toHaveCount(2);

  await page.getByRole("textbox").fill("https://example.org/oware/#/analysis?moves=FbBf");
  await oware.button("Open").click();
  await expect(oware.board).toHaveAttribute("data-moves", "FbBf");
  await page.goBack();

  const hostile =
    '[South "<img src=x onerror=alert(1)>"]\n[Result "25-23"]\n{ <b>`bold`</b> } 1. F f';
  await page.getByRole("textbox").fill(hostile);
  await oware.button("Open").click();
  await expect(page.locator(".who")).toContainText("Unfinished, recorded as 25-23. <img src=x");
  await expect(page.locator("blockquote")).toHaveText("<b>`bold`</b>");

  await page.goBack();
  await expect(page.getByRole("textbox")).toBeVisible();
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
  await page.goto("./#/analysis?moves=FfEaE%");
  await expect(page.locator("main")).toContainText('"FfEaE%" is not a move');
  await page.goto("./#/games");
  await page.locator("[type=file]").setInputFiles(`${RECORDS}/empty-house.txt`);
  await expect(page.locator(".problem")).toHaveText(
    "empty-house.txt: move 3, E, is an empty house.",
  );
  expect(await saves()).toBe(before);
});

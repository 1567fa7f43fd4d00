// The tree of moves, studies, tasks and pictures.
import { readFileSync } from "node:fs";
import { cli, expect, game, INSTANT, Oware, PHONE, START, test } from "./support";

const moves = (oware: Oware) => oware.page.locator(".tree button");

async function comment(oware: Oware, text: string) {
  await oware.action("edit-move").click();
  await oware.action("comment").fill(text);
  await oware.action("done").click();
}

async function download(oware: Oware, action: string) {
  const waiting = oware.page.waitForEvent("download");
  await oware.action(action).click();
  return readFileSync(await (await waiting).path());
}

test("lines, notes and drawings outlast a reload, a review and Back", async ({ oware, page }) => {
  await oware.open("#/games", INSTANT);
  await page.goto("./#/analysis?moves=FbBf&ply=1");
  const visits = await page.evaluate(() => history.length);
  await oware.play("cB");
  await comment(oware, "<i>One</i> & `two`\nthree");
  await oware.house("A").hover();
  await page.mouse.down({ button: "right" });
  await oware.house("d").hover();
  await page.mouse.up({ button: "right" });
  await oware.action("edit-move").click();
  await oware.button("Good move").click();
  await oware.action("draw").click();
  for (const letter of "ee") await oware.house(letter).click();
  await oware.action("done").click();
  expect(await page.evaluate(() => history.length)).toBe(visits);

  const expectItWhole = async () => {
    // A preview would hide the arrow.
    await page.mouse.move(0, 0);
    await expect(moves(oware)).toHaveText(["1. F", "b", "1… c", "2. B!", "2. B", "f"]);
    await expect(oware.board).toHaveAttribute("data-moves", "FcB");
    await expect(page.locator("blockquote")).toHaveText("<i>One</i> & `two`\nthree");
    await expect(page.locator(".arrows .drawn, .house.drawn")).toHaveCount(2);
  };
  await page.reload();
  await expectItWhole();
  await oware.action("menu").click();
  await oware.action("review").click();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  await page.goBack();
  await expectItWhole();

  await oware.action("share").click();
  const file = (await download(oware, "save-record")).toString();
  expect(file).toContain("{ [%csl Ye] [%cal YAd] <i>One</i> & `two`\nthree }");
  expect(cli(["replay", "-"], file)).toBe(cli(["replay", "-"], "FbBf"));
  await page.goto("./#/games");
  await page.getByLabel("Paste a game").fill(file);
  await oware.button("Open$").click();
  await moves(oware).filter({ hasText: "B!" }).click();
  await expectItWhole();
});

test("the keys change lines, and a deleted line comes back", async ({ oware, page }) => {
  await oware.open("#/analysis?moves=FbBf&ply=1", INSTANT);
  await oware.play("c");
  for (const [key, line] of Object.entries({ ArrowUp: "Fb", End: "FbBf", Home: "" })) {
    await page.keyboard.press(key);
    await expect(oware.board).toHaveAttribute("data-moves", line);
  }
  await page.locator("[data-path=Fc]").click();
  await oware.action("edit-move").click();
  await oware.action("promote").click();
  await expect(moves(oware)).toHaveText(["1. F", "c", "1… b", "2. B", "f"]);
  await oware.action("edit-move").click();
  await oware.doubleTap(oware.action("delete-line"));
  await expect(moves(oware)).toHaveText(["1. F", "b", "2. B", "f"]);
  await oware.action("undo").click();
  await expect(oware.board).toHaveAttribute("data-moves", "Fc");
});

test("a study is kept, shared between tabs, searched, and deleted with undo", async ({
  oware,
  page,
}) => {
  await oware.open("#/analysis?moves=Fb", INSTANT);
  await oware.action("keep-study").click();
  await oware.action("study-name").fill("Club <night>");
  await oware.action("keep").click();
  await expect(page.getByRole("heading", { name: "Club <night>" })).toBeVisible();

  const other = await oware.newTab("#/games");
  await other.page.getByRole("link", { name: "Club <night>" }).click();
  await other.play("C");
  await expect(moves(oware)).toHaveText(["1. F", "1. C", "1… b"]);
  await other.page.close();

  await page.goto("./#/games");
  await oware.action("search-studies").fill("day");
  await expect(page.locator(".studies")).toContainText("No studies match.", { useInnerText: true });
  await oware.action("search-studies").fill("night");
  await oware.action("delete").click();
  await expect(page.locator(".studies")).toBeHidden();
  await oware.action("undo").click();
  await page.reload();
  await expect(page.locator(".studies .tile")).toHaveCount(1);
});

test("an imported file is kept as a study of several games", async ({ oware, page }) => {
  await oware.open("#/games");
  await page.locator("[type=file]").setInputFiles("crates/rules/tests/records/two-games.ogn");
  await oware.action("keep-study").click();
  await page.reload();
  await page.getByRole("link", { name: "2 games" }).click();
  const first = await moves(oware).allTextContents();
  await oware.action("study-game").selectOption({ index: 1 });
  await expect(page).toHaveURL(/game=1/);
  await expect(moves(oware)).not.toHaveText(first);
});

test("the engine proves, plays a line out on hover, adds it, and switches off", async ({
  oware,
  page,
}) => {
  await oware.open("#/analysis?fen=0-0-0-4-3-4-0-2-0-1-1-1-21-11-S", INSTANT);
  await expect(page.locator(".who")).toContainText("South: won by force in 3");
  await expect(page.locator(".lines button").first()).toContainText(/Wins in 3.*\+\d/);
  await page.locator(".lines button").first().hover();
  await expect(oware.board).toHaveAttribute("data-moves", /^.{5}$/);
  await expect(moves(oware)).toHaveCount(0);
  await page.locator("[data-action=add-line]").first().click();
  await expect(moves(oware)).toHaveCount(5);
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await page.goto("./#/analysis?moves=C");
  await page.reload();
  await expect(page.locator(".who")).toContainText("The engine is off");
});

test("a pupil gets a task with no answer in sight", async ({ oware, page, browser }) => {
  await oware.open("#/analysis?moves=F", INSTANT);
  for (const [letter, words] of Object.entries({ d: "Too <b>hasty</b>", c: "Well seen" })) {
    await oware.play(letter);
    await comment(oware, words);
    await oware.action("back").click();
  }
  await oware.action("share").click();
  await page.getByRole("radio", { name: "Task" }).check();
  await oware.action("task-question").fill("<img src=x> What now?");
  await expect(page.getByRole("dialog")).toContainText("The answer is d,");
  await oware.action("task-answer").selectOption({ index: 1 });
  await expect(page.getByRole("dialog")).toContainText("The answer is c,");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const pupil = new Oware(await (await browser.newContext(PHONE)).newPage());
  await pupil.open(link.slice(link.indexOf("#")), { campaign: game(START, "Fb") });
  const saved = await pupil.stored("campaign");
  await expect(pupil.page.locator(".question")).toHaveText("<img src=x> What now?");
  await expect(pupil.page.locator(".hinted, .lines, .moves, blockquote:visible")).toHaveCount(0);
  await pupil.play("d");
  await expect(pupil.page.locator("blockquote")).toHaveText("Too <b>hasty</b>");
  await pupil.page.reload();
  await pupil.action("retry").tap();
  await pupil.play("c");
  await expect(pupil.page.locator(".remarks")).toContainText(/Solved!.*Well seen/);
  expect(await pupil.stored("campaign")).toBe(saved);
  await pupil.page.goto(link.slice(0, -3));
  await expect(pupil.page.locator(".problem")).toContainText("cut short");
});

test("a picture is saved and copied", async ({ oware, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await oware.open("#/analysis?moves=FbBf");
  await oware.action("share").click();
  await page.getByRole("radio", { name: "Picture" }).check();
  const png = await download(oware, "save-picture");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1280]);
  await oware.action("copy-picture").click();
  await expect(page.getByRole("dialog")).toContainText("Picture copied.");
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types).toEqual(["image/png"]);
});

test("a study too big for a link offers its file", async ({ oware, page }) => {
  await oware.open("#/games");
  await page.getByLabel("Paste a game").fill(`F b (c {${"word ".repeat(2_000)}})`);
  await oware.button("Open$").click();
  await oware.action("share").click();
  await expect(page.getByRole("dialog")).toContainText("too big for a link");
  await expect(oware.action("share-link")).toHaveCount(0);
  expect((await download(oware, "save-record")).length).toBeGreaterThan(10_000);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe steps through the moves, and sows nothing", async ({ oware, page }) => {
    await oware.open("#/analysis?moves=FbBf&ply=2", INSTANT);
    await oware.turn();
    const { x, y } = await oware.house("C").boundingBox();
    for (const [by, line] of [
      [-60, "FbB"],
      [60, "Fb"],
    ] as const) {
      // Both in one task, so that a busy machine cannot turn the swipe into a hold.
      await oware.house("C").evaluate(
        (house, [x, y, by]) => {
          const finger = { bubbles: true, pointerType: "touch", isPrimary: true, clientY: y };
          house.dispatchEvent(new PointerEvent("pointerdown", { ...finger, clientX: x }));
          house.dispatchEvent(new PointerEvent("pointerup", { ...finger, clientX: x + by }));
        },
        [x, y, by],
      );
      await expect(oware.board).toHaveAttribute("data-moves", line);
    }
    await expect(page.locator(".tree button")).toHaveCount(4);
  });
});

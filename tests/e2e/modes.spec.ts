import { readFileSync } from "node:fs";
import { askWorker } from "./engine";
import { cli, expect, F_WINS, game, INSTANT, START, test } from "./support";

test("two players take back one move, and Back returns to the campaign", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: game(START, "Fb"), ...INSTANT });
  await page.goto("./#/two-players");
  await expect(oware.board).toHaveAttribute("data-moves", "");
  await oware.play("Ab");
  await oware.button("Undo").click();
  await expect(oware.board).toHaveAttribute("data-moves", "A");
  await expect(oware.button("Hint")).toHaveCount(0);
  await page.goBack();
  await expect(oware.board).toHaveAttribute("data-moves", "Fb");
});

test("practice opens the whole list, with a choice of who opens", async ({ oware, page }) => {
  await oware.open("#/opponents", INSTANT);
  await expect(oware.action("opponent-11")).toBeDisabled();
  await oware.action("play-practice").check();
  await page.getByRole("radio", { name: "Computer" }).check();
  await expect(oware.button("11 Ama")).toContainText("Very hard");
  await oware.action("figures").click();
  await expect(page.getByRole("row", { name: "Ama" })).toContainText(/\d\d%/);
  await page.keyboard.press("Escape");
  await oware.button("11 Ama").click();
  await expect(oware.board).toHaveAttribute("data-moves", /^[a-f]$/);
  await oware.play("F");
  await oware.newGame();
  await expect(oware.board).toHaveAttribute("data-moves", /^[a-f]$/);
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Computer" })).toBeChecked();
});

test("Play again keeps a set position, and beating Ananse completes the campaign", async ({
  oware,
  page,
}) => {
  const ladder = { results: [{ game: 1, rung: 11, verdict: "win", stars: 1 }] };
  const saves = { practice: game(F_WINS, "F"), campaign: game(F_WINS, "", 12), ladder };
  await oware.open("#/practice", { ...saves, ...INSTANT });
  await oware.button("Play again").click();
  await expect(oware.board).toHaveAttribute("data-position", F_WINS);
  await page.goto("./#/play");
  await expect(page.getByRole("heading", { name: "Ananse" })).toBeVisible();
  await oware.play("F");
  await oware.button("Undo").click();
  await oware.button("Redo").click();
  await expect(oware.recap).toContainText("The campaign is complete");
  await expect(oware.recap.getByRole("img", { name: "3 stars earned" })).toBeVisible();
});

test("the campaign's last hint is given, and then the page says that none is left", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: { ...game(START, "Fb"), hinted: [START, F_WINS] }, ...INSTANT });
  await oware.button("Hint · 1").click();
  await oware.play(await page.locator(".hinted").getAttribute("data-house"));
  await expect(oware.button("Hint · 0")).toBeDisabled();
  await oware.button("Hint").click({ force: true });
  await expect(oware.status).toContainText("No hints are left");
});

test("the recap counts only the moves that stand", async ({ oware }) => {
  const moves = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";
  await oware.open("", { campaign: game(START, moves), ...INSTANT });
  await oware.button("Undo").click();
  await oware.button("Redo").click();
  await expect(oware.recap).toContainText("Kwaku wins, 26–2");
  await expect(oware.recap.locator("dd")).toHaveText(["38", "1 of 19", "2 seeds", "8 moves"]);
  await expect(oware.recap.getByRole("img", { name: "Both scores" })).toBeVisible();
});

test("settings take effect, and survive a reload", async ({ oware, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await oware.open();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await oware.button("Menu").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Settings" }).press("Space");
  for (const name of ["Light", "Instant"]) await page.getByRole("radio", { name }).check();
  for (const name of ["confirm", "previews", "numerals"])
    await oware.action(`settings-${name}`).click();
  await page.keyboard.press("Escape");
  await expect(oware.button("Menu")).toBeFocused();

  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator(".numeral").first()).toBeHidden();
  await oware.house("C").click();
  await expect(oware.status).toContainText("Click C again");
  await expect(page.locator(".landing")).toHaveCount(0);
  await oware.play("C");
  expect(await oware.moves()).toMatch(/^C[a-f]$/);
});

test("each seed that is sown makes a sound", async ({ oware, page }) => {
  await page.addInitScript(() => {
    globalThis.notes = 0;
    AudioBufferSourceNode.prototype.start = () => globalThis.notes++;
  });
  await oware.open("#/two-players");
  await oware.play("A");
  expect(await page.evaluate(() => globalThis.notes)).toBe(4);
});

test("five places lead everywhere, and one press returns to the campaign", async ({
  oware,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await oware.open("#/two-players", { campaign: game(START, "Fb") });
  await oware.button("Menu").click();
  for (const name of ["Train", "Learn", "Study", "You", "Play"]) {
    await page.getByRole("link", { name, exact: true }).dispatchEvent("click");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  for (const board of ["practice", "puzzle", "learn/1", "analysis", "review?moves=Cd"]) {
    await page.goto(`./#/${board}`);
    await oware.action("campaign").dispatchEvent("click");
    await expect(page.getByRole("heading", { name: "Kwaku" })).toBeVisible();
  }
  expect(await oware.moves()).toBe("Fb");
});

test("every help diagram plays what its words describe", async ({ oware, page }) => {
  const captions = [
    /played D\./,
    /captured 3/,
    /captured 7/,
    /played C/,
    /grand slam/,
    /played D/,
    /could not feed/,
  ];
  await oware.open("#/help", INSTANT);
  await expect(page.locator(".diagram")).toHaveCount(captions.length);
  for (const _ of captions) await oware.button("Show me").first().dispatchEvent("click");
  await expect(page.locator(".diagram [role=status]")).toHaveText(captions);
  await page.getByRole("link", { name: "FAQ" }).click();
  await expect(page.locator(".topic")).toHaveCount(10);
});

test("the browser and the command line choose the same moves at every rung", async ({
  oware,
  page,
}) => {
  await oware.open();
  const games = readFileSync("crates/engine/tests/ladder-games.txt", "utf8").trim().split("\n");
  for (const [index, whole] of games.entries()) {
    const [rung, seed] = [index + 1, 7];
    const stages = [...whole].map((_, plies) => whole.slice(0, plies));
    const questions = stages.map((moves) => ({
      Move: { game: { start: START, moves }, opponent: `${rung}`, seed },
    }));
    const browser = (await askWorker(page, questions)).map(({ answer }) => answer.Move).join("");
    const script = stages.map((moves) => `position startpos moves ${moves}\ngo\n`).join("");
    const native = cli(["uci", `--opponent=${rung}`, `--seed=${seed}`], script);
    expect([browser, native.replace(/bestmove|\s/g, "")]).toEqual([whole, whole]);
  }
});

import { readFileSync } from "node:fs";
import { expect, F_WINS, game, history, INSTANT, Oware, START, test } from "./support";

const BEAT_KWAKU = { results: [{ game: 1, rung: 1, verdict: "win", stars: 2 }] };

/** Fills the real store, as another site on the same host might. */
function fillStore() {
  for (let [size, index] = [2 ** 20, 0]; size >= 1; ) {
    try {
      localStorage.setItem(`other${index++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

test("with storage blocked, the game says so and plays on", async ({ oware, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await oware.open();
  await expect(oware.alert).toContainText("Storage is blocked");
  await oware.play("C");
  expect(await oware.moves()).toHaveLength(2);
});

test("with storage full, no game is dropped, and deleting some makes room", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: game(F_WINS), games: history(7), ...INSTANT });
  await page.evaluate(fillStore);
  await oware.play("F");
  await expect(oware.alert).toContainText("export and delete old games");
  expect(await oware.storedGames()).toHaveLength(7);
  await oware.alert.getByRole("link", { name: "Games" }).click();
  await page.getByLabel("Result").selectOption("Lost");
  await oware.button("Delete all 7").click();
  await expect(oware.button("Export first")).toBeVisible();
  await oware.button("Delete them").click();
  await page.reload();
  await expect(page.locator(".history .tile")).toHaveText([/You win/]);
  await page.goto("./#/you");
  await expect(page.getByRole("row", { name: "Kwaku" })).toHaveText("Kwaku100");
});

test("a restore says what it will add, and is all or nothing", async ({ oware, page }) => {
  const backup = JSON.parse(readFileSync("crates/play/tests/fixtures/backup-1.json", "utf8"));
  backup.data.games = history(8_000, 100);
  const file = { name: "a.json", mimeType: "", buffer: Buffer.from(JSON.stringify(backup)) };
  expect(file.buffer.length).toBeGreaterThan(2 ** 20);
  const restore = async () => {
    await page.getByLabel("Restore a backup").setInputFiles(file);
    await expect(page.getByRole("dialog")).toContainText("8,000 finished games");
    await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  };
  await oware.open("#/backup", { games: history(20), spare: "x".repeat(5_000) });
  await page.evaluate(fillStore);
  await page.evaluate(() => localStorage.removeItem("oware.spare"));
  await restore();
  await expect(page.locator(".problem")).toContainText("no room for that backup");
  expect([(await oware.storedGames()).length, await oware.stored("ladder")]).toEqual([20, null]);

  await page.evaluate(() => [0, 1].map((index) => localStorage.removeItem(`other${index}`)));
  await restore();
  await expect(page.locator("main")).toContainText("Your backup is restored.");
  await page.goto("./#/games");
  await page.reload();
  await expect(page.locator(".history:not(.studies)")).toContainText("8,020 games");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
});

test("games are searched, deleted in every tab and brought back, and Back keeps the place", async ({
  oware,
  page,
}) => {
  await oware.open("#/games", { games: history(120) });
  const other = await oware.newTab("#/games");
  await page.getByRole("searchbox").fill("kwaku december 2024");
  await expect(page.locator(".history:not(.studies)")).toContainText("31 games");
  await oware.button("Delete: .* 31 December 2024").click();
  await expect(other.page.locator(".history:not(.studies)")).toContainText("119 games");
  await oware.button("Undo").click();
  await expect(other.page.locator(".history:not(.studies)")).toContainText("120 games");

  await oware.button("Show more").click();
  const row = page.getByRole("link", { name: "· 9 December 2024" });
  await row.scrollIntoViewIfNeeded();
  const box = await row.boundingBox();
  await row.click();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  await page.goBack();
  await expect.poll(() => row.boundingBox()).toEqual(box);
});

test("two tabs that finish together keep both games, and an erasure among them holds", async ({
  oware,
}) => {
  const [campaign, practice] = [game(F_WINS), { ...game(F_WINS), seed: 8 }];
  await oware.open("#/play", { campaign, practice, ladder: BEAT_KWAKU, ...INSTANT });
  const other = await oware.newTab("#/practice");
  // Each page spins until the same instant, so neither can have heard from the other.
  const together = (...presses: [Oware, string][]) => {
    const instant = Date.now() + 1_000;
    const press = (button: HTMLElement, instant: number) => {
      while (Date.now() < instant);
      button.click();
    };
    return Promise.all(presses.map(([tab, name]) => tab.button(name).evaluate(press, instant)));
  };
  await together([oware, "Your house F"], [other, "Your house F"]);
  await expect.poll(() => oware.storedGames()).toHaveLength(2);

  await oware.button("Undo").click();
  await other.page.goto("./#/backup");
  await other.button("Reset everything").click();
  await together([oware, "Your house F"], [other, "Erase it all"]);
  await other.page.goto("./#/games");
  await expect(other.page.getByText("Games that you finish will appear here")).toBeVisible();
  await oware.page.reload();
  await expect(oware.page.locator(".who")).toContainText("Kwaku");
  await other.page.goto("./#/opponents");
  await expect(other.button("1 Kwaku")).toContainText("No games yet");
});

for (const [fault, text, message] of [
  ["cut short", '{"version":1,"da', "could not be read"],
  ["from a newer version", '{"version":9,"data":{"new":true}}', "A newer version"],
]) {
  test(`a save ${fault} is reported and kept, and the others load`, async ({ oware, page }) => {
    await oware.open("", { campaign: text, ladder: BEAT_KWAKU, ...INSTANT });
    await expect(oware.alert).toContainText(message);
    await oware.button("OK").click();
    await expect(page.locator(".who")).toContainText("Adwoa");
    await oware.play("C");
    await page.reload();
    await oware.turn();
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("a stale tab overwrites nothing, and an attentive one follows", async ({ oware, page }) => {
  // This tab sleeps through the other's writes.
  await page.addInitScript(() => {
    for (const name of ["storage", "visibilitychange"]) {
      addEventListener(name, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await oware.open("#/two-players", INSTANT);
  const other = await oware.newTab("#/two-players");
  await other.play("Ab");
  await oware.house("F").click();
  await expect(oware.board).toHaveAttribute("data-moves", "Ab");
  await oware.play("C");
  await expect(other.board).toHaveAttribute("data-moves", "AbC");
});

test("a backup moves everything to another device, and merges there", async ({
  oware,
  page,
  browser,
}) => {
  await oware.open("", { campaign: game(START, "Fb", 2), ladder: BEAT_KWAKU, games: history(3) });
  await oware.button("Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("link", { name: "Back up" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    oware.button("Save a backup").click(),
  ]);

  const phone = new Oware(await (await browser.newContext()).newPage());
  await phone.open("", { campaign: { ...game(F_WINS), seed: 8 }, ...INSTANT });
  await phone.play("F");
  await phone.page.goto("./#/backup");
  await phone.page.getByLabel("Restore a backup").setInputFiles(await download.path());
  await phone.page.getByRole("switch", { name: "Use its settings too" }).check();
  await phone.page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await expect(phone.page.locator("main")).toContainText("Your backup is restored.");
  await phone.page.goto("./#/games");
  await phone.page.reload();
  await expect(phone.page.locator(".history .tile")).toHaveCount(4);
  await phone.page.goto("./#/you");
  await expect(phone.page.getByRole("row", { name: "Kwaku" })).toHaveText("Kwaku200");
  await expect(phone.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await phone.page.goto("./#/play");
  await expect(phone.board).toHaveAttribute("data-moves", "Fb");
});

test("a bad backup changes nothing, and reset asks first", async ({ oware, page }) => {
  await oware.open("#/backup", { campaign: game(START, "Fb"), ladder: BEAT_KWAKU });
  const saves = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const before = await saves();
  const good = readFileSync("crates/play/tests/fixtures/backup-1.json");
  for (const [buffer, cause] of [
    [good.subarray(0, 900), "damaged or cut short"],
    [readFileSync("assets/ananse.bin"), "not an Oware backup"],
  ] as const) {
    await page
      .getByLabel("Restore a backup")
      .setInputFiles({ name: "a.json", mimeType: "", buffer });
    await expect(page.locator(".problem")).toContainText(cause);
  }
  await oware.button("Reset everything").click();
  await oware.button("Keep it").click();
  expect(await saves()).toBe(before);

  await oware.button("Reset everything").click();
  await oware.button("Erase it all").click();
  expect([await oware.stored("ladder"), await oware.stored("campaign")]).toEqual([null, null]);
  await page.goto("./#/play");
  await expect(page.locator(".who")).toContainText("Kwaku");
});

// Games by link, between browser profiles that share nothing.
import type { Browser } from "@playwright/test";
import { expect, INSTANT, Oware, PHONE, test } from "./support";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function profile(browser: Browser, errors: string[], hash = "") {
  const page = await browser.newPage(PHONE);
  page.on("pageerror", (error) => errors.push(error.message));
  const oware = new Oware(page);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: async () => true }));
  await oware.open(hash, INSTANT);
  return oware;
}

/** Presses Send, and returns the hash that it put on the clipboard. */
async function send(from: Oware) {
  await from.action("send").dispatchEvent("click");
  await expect(from.page.locator(".who")).toContainText("Link copied");
  return new URL(await from.page.evaluate(() => navigator.clipboard.readText())).hash;
}

async function sow(player: Oware, letter: string) {
  await player.phase("your-turn");
  await player.house(letter).dispatchEvent("click");
  await player.phase("thinking", "over");
}

const follow = (to: Oware, hash: string) => to.page.goto(`./${hash}`);

async function fromMenu(player: Oware, name: string) {
  await player.action("menu").dispatchEvent("click");
  await player.action(name).dispatchEvent("click");
}

test("a game goes to and fro, with stale, cut and contradicting links", async ({
  oware: south,
  browser,
  errors,
}) => {
  await south.open("#/friend/new", INSTANT);
  await south.action("names").click();
  await south.action("friend-your-name").fill("<b>Ɛsi</b>");
  await south.page.keyboard.press("Enter");
  await expect(south.page.getByRole("dialog")).toHaveCount(0);
  const north = await profile(browser, errors);
  const links: string[] = [];
  for (const [ply, letter] of [..."FbB"].entries()) {
    const [from, to] = ply % 2 ? [north, south] : [south, north];
    await sow(from, letter);
    links.push(await send(from));
    await follow(to, links[ply] + ["", ".", ")"][ply]);
    await expect(to.board).toHaveAttribute("data-moves", "FbB".slice(0, ply + 1));
  }
  await expect(north.page.locator(".who")).toContainText("You v <b>Ɛsi</b>");
  await expect(north.house("a")).toHaveAttribute("data-row", "near");
  await expect(north.page.locator("[data-action=hint], [data-action=analyse]")).toHaveCount(0);
  await follow(north, links[0]);
  await expect(north.status).toContainText("an old one");
  await follow(north, links[2].slice(0, -5));
  await expect(north.page.locator("main")).toContainText("cut short or changed");
  await follow(north, "#/opponents");
  await north.page.getByRole("link", { name: "Your move · 3 moves" }).click();

  const other = await profile(browser, errors, links[1]);
  await sow(other, "C");
  await follow(north, await send(other));
  await expect(north.status).toContainText("At move 2 that link has C, but your game has B");
  await north.action("take-theirs").click();
  await expect(north.board).toHaveAttribute("data-moves", "FbC");
});

test("a move is taken back until it is sent, and a closed share sheet sends nothing", async ({
  oware,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
  });
  await oware.open("#/friend/new", INSTANT);
  await sow(oware, "A");
  await oware.action("send").click();
  await expect(oware.action("copy-link")).toBeVisible();
  await page.reload();
  await oware.action("take-back").click();
  await sow(oware, "B");
  await page.evaluate(() => Object.assign(navigator, { share: async () => {} }));
  await oware.action("send").click();
  await expect(oware.status).toContainText("Friend’s move");
  await expect(oware.action("take-back")).toBeDisabled();
  await expect(oware.board).toHaveAttribute("data-moves", "B");
});

test("your own link, where the game is unknown, and each way to stop", async ({
  oware: south,
  browser,
  errors,
}) => {
  await south.open("#/friend/new", INSTANT);
  await sow(south, "C");
  await fromMenu(south, "offer");
  const link = await send(south);
  const inMessenger = await profile(browser, errors, link);
  await inMessenger.phase("your-turn");
  await fromMenu(inMessenger, "change-sides");
  await inMessenger.phase("thinking");
  await expect(inMessenger.house("A")).toHaveAttribute("data-row", "near");

  const north = await profile(browser, errors, link);
  await expect(north.status).toContainText("offers to stop: 25 for you and 23 for them");
  await north.action("accept").click();
  await follow(south, await send(north));
  await expect(south.recap).toContainText("You agreed to stop");
  await south.action("rematch").click();
  await follow(north, await send(south));
  await sow(north, "a");
  await fromMenu(north, "resign");
  await follow(south, await send(north));
  await expect(south.recap).toContainText("You win by resignation");
  expect(await south.storedGames()).toHaveLength(2);
});

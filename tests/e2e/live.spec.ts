// Live games, between phones that share nothing but real relays.
import axe from "axe-core";
import readCode from "jsqr";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { misfits } from "./fit";
import { Host } from "./host";
import { buildFor, type Phone, test } from "./relay";
import { expect, INSTANT } from "./support";

/** What a camera would read from the code on the screen. */
async function scan({ page }: Phone) {
  const picture = await page.locator(".code svg").screenshot();
  const pixels = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(400, 400).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 400, 400);
      return btoa(
        Array.from(context.getImageData(0, 0, 400, 400).data, (it) => String.fromCharCode(it)).join(
          "",
        ),
      );
    },
    [...picture],
  );
  return new URL(readCode(new Uint8ClampedArray(Buffer.from(pixels, "base64")), 400, 400).data)
    .hash;
}

async function inspect({ page }: Phone) {
  expect.soft(await page.evaluate(misfits)).toEqual([]);
  await page.evaluate(axe.source);
  expect.soft(await page.evaluate("axe.run().then((results) => results.violations)")).toEqual([]);
}

test("one link, a game, a watcher and a rematch", async ({ phone, relays, host }) => {
  const south = await phone("#/live/new");
  await south.action("friend-your-name").fill("<b>Ɛsi</b>");
  expect([south.sockets, host.bytes(/live\.js/)]).toEqual([[], 0]);
  await south.doubleTap(south.action("go-live"));
  const link = await scan(south);
  expect(link).toBe(await south.link());
  await inspect(south);

  const north = await phone(link);
  await expect(north.page.locator("h1")).toContainText("<b>Ɛsi</b> invites you");
  await inspect(north);
  expect(north.sockets).toEqual([]);
  await north.action("join").click();
  await expect(south.status).toContainText("has joined");
  await south.sow("F");
  await expect(south.status).toContainText("Delivered");
  await north.sow("b");

  const watcher = await phone(link);
  await watcher.action("join").click();
  await expect(watcher.status).toContainText("You are watching");
  await watcher.house("B").dispatchEvent("click");
  await north.action("react").click();
  await inspect(north);
  await north.button("Well played").click();
  await expect(south.page.locator(".who")).toContainText("Well played!");
  await watcher.expectMoves("Fb");

  await south.fromMenu("resign");
  await south.action("resign").click();
  await expect(north.recap).toContainText("You win by resignation");
  await expect(watcher.recap).toBeVisible();
  await north.action("rematch").click();
  await expect(south.recap).toContainText("would like a rematch");
  await south.action("rematch").click();
  await north.sow("c");
  await south.expectMoves("c");
  await watcher.expectMoves("c");
  expect(await north.storedGames()).toMatchObject([{ venue: "live", moves: "Fb" }]);

  expect(new Set(south.sockets)).toEqual(new Set(relays.map((it) => `${it.url}/`)));
  expect(south.sent.join()).not.toMatch(/Ɛsi|sheets|letter/);
  expect(watcher.sent.join()).not.toContain("EVENT");
});

test("dead relays, a reload and a closed page all mend, or the game goes on by link", async ({
  pair,
  relays,
}) => {
  const [south, north, link] = await pair();
  await relays[0].stop();
  await south.sow("F");
  await north.expectMoves("F");

  await relays[1].stop();
  await north.sow("b");
  await expect(north.page.locator(".offer")).toContainText("No relay answers");
  await north.page.reload();
  await expect(north.status).toContainText("not delivered");
  await inspect(north);
  await relays[0].start();
  await south.sow("B");
  await north.expectMoves("FbB");

  await relays[0].stop();
  await north.sow("f");
  await north.action("by-link").click();
  const letter = await north.page.locator("[data-link]").getAttribute("data-link");
  await south.page.goto(letter);
  await south.sow("C");
  await relays[1].start();
  await south.fromMenu("back-live");
  await expect(south.status).toContainText("Delivered");
  await south.page.close();
  await north.page.goto(`./${link}`);
  await north.expectMoves("FbBfC");
});

test("a relay's forgeries change nothing, and a socket that only looks open is replaced", async ({
  pair,
  relays,
}) => {
  const [south, north] = await pair();
  await relays[1].stop();
  const lines = [];
  let isDeaf = false;
  await south.page.routeWebSocket(relays[0].url, (line) => {
    const relay = line.connectToServer();
    relay.onMessage((message) => (isDeaf && line === lines[0]) || line.send(message));
    lines.push(line);
  });
  await south.page.reload();
  await south.sow("F");
  await north.phase("your-turn");
  isDeaf = true;
  await north.sow("b");
  await expect(north.status).toContainText("Delivered");

  const [, real] = JSON.parse(north.sent.at(-1));
  const forgeries = [
    { ...real, created_at: real.created_at + 1 },
    { ...real, sig: "0".repeat(128) },
    { ...real, content: "A".repeat(100_000) },
    finalizeEvent(real, generateSecretKey()),
    null,
  ];
  for (const event of forgeries) lines[0].send(JSON.stringify(["EVENT", "game", event]));
  lines[0].send("{");
  await south.page.waitForTimeout(500);
  await south.expectMoves("F");

  await south.page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await south.expectMoves("Fb");
});

test("clocks can differ, a seat can be carried, and whoever disappears loses", async ({
  phone,
}) => {
  const first = await phone("#/live/new");
  await first.action("clock-own").click();
  await first.action("clock-your-minutes").fill("9");
  await first.action("clock-their-minutes").fill("1");
  await first.action("go-live").click();
  const link = await first.link();
  const north = await phone(link);
  await north.action("join").click();
  await first.sow("F");
  await first.fromMenu("carry-seat");

  const south = await phone(await scan(first));
  await first.page.close();
  await south.page.clock.install();
  await south.action("join").click();
  await north.sow("b");
  await north.phase("thinking");
  await expect(north.status).toContainText("Delivered");
  await north.page.goto("./#/games");
  await south.expectMoves("Fb");
  await south.sow("B");
  await expect(south.page.locator(".clock .running")).toHaveText(/^(1:00|0:5\d)$/);
  await south.page.clock.fastForward(80_000);
  await expect(south.recap).toContainText("You win on time");
  await north.page.clock.setSystemTime(Date.now() + 80_000);
  await north.page.goto(`./${link}`);
  await expect(north.recap).toContainText("wins on time");
});

test("with no relays there is no live play, and the policy names exactly those that there are", async ({
  oware,
  page,
  relays,
}) => {
  const policy = () => page.locator("meta[http-equiv]").getAttribute("content");
  await oware.open("#/friend/new", INSTANT);
  expect(await policy()).toContain(`connect-src 'self' ${relays[0].url} ${relays[1].url};`);

  const plain = await Host.start();
  buildFor(plain, []);
  await page.goto(`${plain.url}#/live/new`);
  await expect(page.locator("main")).toContainText("no live play");
  expect(await policy()).toContain("connect-src 'self';");
  plain.stop();
});

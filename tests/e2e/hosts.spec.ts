// Hosts and browsers as they really are.
import type { Page } from "@playwright/test";
import { type Host, test } from "./host";
import { excuseFailedRequests, expect, INSTANT, LOST, type Oware } from "./support";

async function expectToPlayOffline(oware: Oware, host: Host, address = "") {
  await oware.button("Settings").click();
  await expect(oware.page.getByRole("dialog")).toContainText("Ready to play offline");
  host.stop();
  const browser = await oware.page.context().newCDPSession(oware.page);
  await browser.send("Network.clearBrowserCache");
  const tab = await oware.newTab(address);
  await tab.play("C");
  expect(await tab.moves()).toHaveLength(2);
}

test("a host that redirects the folder to its page", async ({ oware, host }) => {
  host.bareFolder = "redirect";
  await oware.open("", INSTANT);
  await expectToPlayOffline(oware, host);
});

test("a host that serves no bare folder", async ({ oware, host }) => {
  host.bareFolder = "missing";
  await oware.open("index.html", INSTANT);
  await expectToPlayOffline(oware, host, "index.html");
});

test("an address without its slash", async ({ oware, page, host, errors }) => {
  await oware.open("../oware#/practice", INSTANT);
  await expect(page).toHaveURL(`${host.url}#/practice`);
  await expectToPlayOffline(oware, host);
  excuseFailedRequests(errors);
});

test("dropped requests on the first visit", async ({ oware, host }) => {
  host.drop = { pattern: /manifest/, times: 5 };
  await oware.open("", INSTANT);
  await expectToPlayOffline(oware, host);
  expect(host.drop.times).toBeLessThanOrEqual(0);
});

test("another site that clears the caches", async ({ oware, page, host }) => {
  await oware.open("", INSTANT);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await page.reload();
  await expectToPlayOffline(oware, host);
});

test("a frame that forbids scrolling", async ({ page, host }) => {
  const frame = `<iframe scrolling="no" width="800" height="500" src="${host.url}#/help"></iframe>`;
  await page.route("**/embed", (route) => route.fulfill({ body: frame, contentType: "text/html" }));
  await page.goto("../embed");
  const last = page.frameLocator("iframe").getByRole("heading", { name: "The daily puzzle" });
  await last.waitFor();
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 20_000);
  await expect(last).toBeInViewport();
});

/** Does what Chrome does: swaps each text node that allows it for a copy, now and as they come. */
function translate(page: Page) {
  return page.evaluate(() => {
    const swap = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.parentElement.translate || text.parentElement.closest("font, svg")) continue;
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    };
    new MutationObserver(swap).observe(document.body, { subtree: true, childList: true });
    swap();
  });
}

test("a translated page goes on changing, just as a plain one does", async ({ oware, page }) => {
  await oware.open("#/two-players", INSTANT);
  const plain = await oware.newTab("#/two-players");
  await translate(page);
  const words = (tab: Oware) => tab.page.locator("body > .shell").textContent();
  const expectAlike = () =>
    expect(async () => expect(await words(oware)).toBe(await words(plain))).toPass({
      timeout: 15_000,
    });
  for (const letter of LOST.slice(0, 9))
    await oware
      .house(letter)
      .press("Enter")
      .then(() => oware.turn());
  await oware.house("A").blur();
  await expectAlike();
  await expect(page.locator(".status font").first()).toBeVisible();
  for (const [hash, button] of [
    ["help", "Show me"],
    ["learn/2", "Skip"],
    ["review?moves=FbBf", "Forward"],
  ]) {
    for (const tab of [oware, plain]) {
      await tab.page.goto(`./#/${hash}`);
      // Enter, this soon after the last, would be taken for a double press.
      await tab.button(button).first().press("Space");
    }
    await expectAlike();
  }
});

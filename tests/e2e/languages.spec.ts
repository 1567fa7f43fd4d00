// Every catalogue in assets/words: how it is chosen, sent, switched and shown.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { misfits, squeezed } from "./fit";
import { keptForOffline, test } from "./host";
import { SAVES, SCREENS } from "./screens";
import { excuseFailedRequests, expect, history, INSTANT, LOST, type Oware } from "./support";

const WORDS: Record<string, Record<string, string>> = Object.fromEntries(
  readdirSync("assets/words").map((name) => [
    name.replace(".json", ""),
    JSON.parse(readFileSync(`assets/words/${name}`, "utf8")),
  ]),
);
/** The two that are shortest of room. `fit.spec.ts` tries the others with longer words. */
const SIZES = [
  [320, 568],
  [667, 375],
];

/** What a player wrote in the saves and links of `SCREENS`, and a study's name from before a switch. */
const TYPED =
  /Player (one|South|North)|Club night|Openings|A sharp start|It aims at|Too slow|Where does F land|Study of \d+ \w+/gi;

const vocabulary = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const sentences = (code: string) =>
  Object.values(WORDS[code])
    .join(" ")
    .replace(/\{\w+\}/g, "");

/** The words on a page, seen or spoken, that English has and this language has not. */
async function english(page: Page, code: string) {
  const own = `${sentences(code)} Oware English`;
  const [known, foreign] = [own, sentences("en")].map((text) => new Set(vocabulary(text)));
  const shown = await page.evaluate(() => {
    const labels = ["aria-label", "aria-valuetext", "placeholder", "title"].flatMap((name) =>
      [...document.querySelectorAll(`[${name}]`)].map((it) => it.getAttribute(name)),
    );
    return [document.title, ...labels].join(" ");
  });
  const seen = await page.locator("body").innerText();
  const told = vocabulary(`${seen} ${shown}`.replace(TYPED, ""));
  return told.filter((word) => foreign.has(word) && !known.has(word));
}

async function choose(oware: Oware, code: string) {
  await oware.page.locator(".site [data-action=settings]").dispatchEvent("click");
  await oware.action("settings-language").selectOption({ label: WORDS[code]["start.name"] });
  await expect(oware.page.locator("html")).toHaveAttribute("lang", code);
  await expect(oware.action("settings-language")).toBeFocused();
  await oware.action("close").click();
}

for (const [code, words] of Object.entries(WORDS).filter(([code]) => code !== "en")) {
  test.describe(words["start.name"], () => {
    test.use({ locale: words.locale, reducedMotion: "reduce", serviceWorkers: "block" });

    test("every screen fits, and has no English", async ({ oware, page }) => {
      test.setTimeout(600_000);
      await oware.open("", SAVES);
      await oware.action("ok").click();
      await oware.walk(SCREENS, async (place) => {
        // Each screen starts at the size that the last one ended with.
        for (const [width, height] of SIZES.reverse()) {
          await page.setViewportSize({ width, height });
          await page.evaluate(() => new Promise(requestAnimationFrame));
          const faults = [...(await page.evaluate(misfits)), ...(await page.evaluate(squeezed))];
          expect.soft(faults, `${place} at ${width}×${height}`).toEqual([]);
        }
        expect.soft(await english(page, code), place).toEqual([]);
      });
    });

    test("the first board speaks it", async ({ oware, page, host, errors }) => {
      [host.missing, host.slow] = [/engine-/, true];
      await page.route(/screens/, () => {});
      await page.goto("./", { waitUntil: "domcontentloaded" });
      await expect(page.locator(".start")).toHaveText(words["start.loading"], {
        useInnerText: true,
      });
      await expect(oware.status).toContainText(words["guide.sow"]);
      await oware.house("C").click();
      await oware.phase("thinking");
      excuseFailedRequests(errors);
    });
  });
}

test.describe("in a browser from Senegal", () => {
  test.use({ locale: "fr-SN" });

  test("only French is sent, and it is there offline after an update", async ({
    oware,
    page,
    host,
  }) => {
    await oware.open();
    await keptForOffline(page);
    host.folder = "target/next-site";
    await page.evaluate(async () => {
      const taken = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await taken;
    });
    expect(host.bytes(/^words-\w+\/(?!fr\.)/)).toBe(0);
    host.stop();
    await page.close();
    const tab = await oware.newTab("#/help");
    await expect(tab.page.locator("h1")).toHaveText(WORDS.fr["place.learn"]);
    await expect(tab.alert).toBeEmpty();
  });

  test("without French it plays in English, and says so", async ({ oware, page, host, errors }) => {
    host.missing = /\/fr\./;
    await oware.open("", INSTANT);
    await expect(oware.alert).toContainText("the game is in English");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await oware.action("ok").click();
    await oware.play("C");
    await expect(oware.status).toContainText("Your move.");
    excuseFailedRequests(errors);
  });

  test("a game needs only the first words, and other screens wait for the rest", async ({
    oware,
    page,
    host,
    errors,
  }) => {
    host.missing = /\/fr\.json/;
    await oware.open("#/play/nam-nam", INSTANT);
    await oware.play("C");
    await oware.turn();
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/[a-z]\.[a-z]/);
    await page.goto("#/help");
    await expect(page.locator("main .waiting")).toBeVisible();
    host.missing = /^$/;
    await expect(page.locator("h1")).toHaveText(WORDS.fr["place.learn"]);
    expect(await page.locator("main").innerText()).not.toMatch(/help\.[a-z]/);
    excuseFailedRequests(errors);
  });

  test("a search needs no accents", async ({ oware, page }) => {
    await oware.open("#/games", { games: history(120) });
    await page.getByRole("searchbox").fill("DECEMBRE 2024");
    await expect(page.locator(".history:not(.studies)")).toContainText("31 parties");
  });

  test("Settings outranks the browser, offline too, and a failed switch keeps what is there", async ({
    oware,
    page,
    host,
    errors,
  }) => {
    await oware.open("#/help");
    await keptForOffline(page);
    await choose(oware, "es");
    await oware.action("settings").click();
    await expect(page.getByRole("dialog")).toContainText(WORDS.es["offline.ready"]);
    host.stop();
    await page.reload();
    await expect(page).toHaveTitle(/^Cómo/);
    await oware.action("settings").click();
    await oware.action("settings-language").selectOption({ label: "Português" });
    await expect(page.getByRole("dialog")).toContainText(WORDS.es["trouble.language"]);
    await expect(page.locator(".language option:checked")).toHaveText("Español");
    await oware.action("settings-language").selectOption({ index: 0 });
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(page.locator(".trouble, dialog .problem:visible")).toHaveCount(0);
    excuseFailedRequests(errors);
  });
});

test("a switch needs no reload, loses nothing, and leaves no old words", async ({
  oware,
  page,
}) => {
  await oware.open("", INSTANT);
  await page.evaluate(() => Object.assign(globalThis, { neverReloaded: true }));
  const there = async (check: () => Promise<void>) => {
    await choose(oware, "pt");
    await check();
    expect(await english(page, "pt")).toEqual([]);
    await choose(oware, "en");
  };
  await oware.play("C");
  const moves = await oware.moves();
  await oware.action("hint").click();
  await expect(page.locator(".hinted")).toHaveCount(1);
  await there(() => expect(oware.board).toHaveAttribute("data-moves", moves));
  await expect(page.locator(".hinted")).toHaveCount(1);
  await page.goto("./#/analysis");
  await oware.play("Fb");
  await there(() => expect(oware.board).toHaveAttribute("data-moves", "Fb"));
  await page.goto(`./#/review?moves=${LOST}`);
  await expect(oware.status).toContainText("How the game went");
  await there(() => expect(oware.status).toContainText(WORDS.pt["story.title"]));
  await page.goto("./#/games");
  await page.locator("textarea").fill("1. F b");
  await there(() => expect(page.locator("textarea")).toHaveValue("1. F b"));
  await page.locator("textarea").pressSequentially(" 2. B");
  await page.goBack();
  await expect(oware.board).toBeVisible();
  expect(await page.evaluate("neverReloaded")).toBe(true);
});

test("the fonts have every letter of every language, and Akan's vowels", async ({
  oware,
  page,
}) => {
  await oware.open();
  const letters = `${Object.keys(WORDS).map(sentences)}ƐɛƆɔ`.match(/\p{L}|\p{P}/gu);
  const browser = await page.context().newCDPSession(page);
  await browser.send("DOM.enable");
  await browser.send("CSS.enable");
  for (const selector of [".brand", ".status"]) {
    await page.locator(selector).evaluate(
      async (element, text) => {
        element.textContent = text;
        await document.fonts.load(`600 1em ${getComputedStyle(element).fontFamily}`, text);
        await new Promise(requestAnimationFrame);
      },
      [...new Set(letters)].join(" "),
    );
    const { root } = await browser.send("DOM.getDocument");
    const { nodeId } = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await browser.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(new Set(fonts.map((font) => font.isCustomFont))).toEqual(new Set([true]));
  }
});

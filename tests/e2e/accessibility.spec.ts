import type { Locator } from "@playwright/test";
import axe from "axe-core";
import { expectFit, setDefaultFont } from "./fit";
import { SAVES, SCREENS } from "./screens";
import { expect, F_WINS, game, INSTANT, type Oware, PHONE, test } from "./support";

const heard = (oware: Oware) => oware.page.getByRole("log").locator("p");
const EVERYTHING = {
  rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } },
};
/** No other rule can tell one theme or one size from another. */
const LOOKS = { runOnly: ["color-contrast", "link-in-text-block", "target-size"] };

for (const [colorScheme, device, rules] of [
  ["light", {}, EVERYTHING],
  ["dark", PHONE, LOOKS],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", ...device });

    test("axe finds no violation on any screen or dialog", async ({ oware, page }) => {
      test.setTimeout(600_000);
      const check = async (place: string) => {
        const options = JSON.stringify({ ...rules, preload: false, resultTypes: ["violations"] });
        const violations: axe.Result[] = await page.evaluate(
          `axe.run(${options}).then((results) => results.violations)`,
        );
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html}`),
        );
        expect.soft(found, place).toEqual([]);
      };
      await oware.open("", SAVES);
      await page.evaluate(axe.source);
      await check("a first visit, with a warning");
      await oware.button("OK").click();
      await oware.walk(SCREENS, check);
    });
  });
}

test("a screen reader hears each move, even the same one twice", async ({ oware, page }) => {
  await oware.open("", INSTANT);
  await oware.house("A").focus();
  for (const key of ["c", "u", "c"]) {
    await page.keyboard.press(key);
    await oware.turn();
  }
  const lines = await heard(oware).allTextContents();
  const moves = lines.filter((line) => line.includes("played"));
  expect(moves[0].trim()).toBe("You played C: 4 seeds, ending in Kwaku’s house a.");
  expect(moves).toEqual([
    moves[0],
    expect.stringMatching(/^Kwaku played [a-f]/),
    moves[0],
    moves[1],
  ]);
  expect(lines[lines.indexOf(moves[0]) + 1]).toBe(moves[1]);
  expect(lines).toContain("At the start. Score: You 0, Kwaku 0.");
});

test("a screen reader hears the board, a refusal, a hint, a capture and the result", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: game(F_WINS) });
  await oware.house("A").focus();
  await expect(heard(oware).last()).toHaveText("Your move.");
  await page.keyboard.press("p");
  await expect(heard(oware).last()).toHaveText(
    "Your houses: A 0, B 3, C 0, D 1, E 0 and F 6. Kwaku’s houses: a 0, b 0, c 0, d 0, e 1 and f 2. Score: You 21, Kwaku 14.",
  );
  for (const [key, words] of [
    ["a", "A is empty"],
    ["h", "Hint: play F"],
  ]) {
    for (const times of [1, 2]) {
      await page.keyboard.press(key);
      await expect(heard(oware).filter({ hasText: words })).toHaveCount(times);
    }
  }
  await page.keyboard.press("f");
  await expect(heard(oware).last()).toContainText("You win, 26–14.");
  await expect(heard(oware).nth(-2)).toContainText(
    "Captured 5 from f and e. Score: You 26, Kwaku 14.",
  );
});

test("a new screen is named, and takes the focus that the old one held", async ({
  oware,
  page,
}) => {
  await oware.open("#/learn");
  await page.locator(".tile").first().press("Enter");
  await expect(page).toHaveTitle("Lesson · Oware");
  await expect(page.locator("main")).toBeFocused();
});

async function expectEveryScreenToFit(oware: Oware) {
  await oware.open("", SAVES);
  await expectFit(oware.page, "a first visit, with a warning");
  await oware.action("ok").click();
  await oware.walk(SCREENS, (place) => expectFit(oware.page, place));
}

test.describe("at 200% zoom in forced colours", () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });
  test.use({ forcedColors: "active", reducedMotion: "reduce" });

  test("every screen and dialog fits, and the seeds still show", async ({ oware, page }) => {
    await expectEveryScreenToFit(oware);
    await page.goto("./#/play");
    await expect(page.locator(".seed i").first()).toHaveCSS("background-image", /gradient/);
  });
});

test.describe("with a larger default font", () => {
  // The longest language.
  test.use({ locale: "fr", reducedMotion: "reduce" });

  for (const [width, height, font] of [
    [320, 568, 32],
    [667, 375, 32],
    // Any larger, and it is laid out as at 200% zoom.
    [1280, 720, 22],
  ]) {
    test(`every screen and dialog fits ${width}×${height} at ${font} px`, async ({
      oware,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await setDefaultFont(page, font);
      await expectEveryScreenToFit(oware);
    });
  }

  test("words grow even on the smallest phone", async ({ oware, page }) => {
    const size = (words: Locator) =>
      words.first().evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
    await page.setViewportSize(PHONE.viewport);
    await setDefaultFont(page, 32);
    await oware.open();
    expect(await size(oware.status)).toBeGreaterThan(18);
    await oware.action("menu").click();
    await oware.action("settings").click();
    expect(await size(page.locator("dialog[open] .switch"))).toBe(32);
    await page.goto("./#/help");
    expect(await size(page.locator(".topic p"))).toBe(32);
  });
});

// The styles must work in Chrome 109 (the last on Windows 7 and 8), Firefox 115 and Safari 16.4.
import { readdirSync, readFileSync } from "node:fs";
import { expectFit } from "./fit";
import { SAVES, SCREENS } from "./screens";
import { expect, PHONE, test } from "./support";

// As they are shipped, since the minifier rewrites values and merges rules.
const second = readdirSync("dist").find((name) => name.startsWith("page-"));
const STYLES = [
  ...readFileSync("dist/index.html", "utf8").match(/(?<=<style>).*?(?=<\/style>)/gs),
  readFileSync(`dist/${second}/screens.css`, "utf8"),
]
  .join("")
  .replace(/".*?"|(?<=url\()[^)]*|#\w+|U\+[\w-]+/g, "");
const SELECTORS = STYLES.match(/(?<=^|[{}])[^@{}]+(?=\{)/g);

/** One unknown word makes a browser drop a whole declaration or rule. So a word is added here only
 * if all three know it, or if the page does well without it. */
const KNOWN: [string[], string][] = [
  [
    STYLES.replace(/[^{}]+\{/g, "{").match(/[\w-]+(?=\()/g),
    `attr brightness calc clamp drop-shadow env format inset linear-gradient max min minmax
     radial-gradient repeat repeating-linear-gradient repeating-radial-gradient rgb rotate saturate
     scale scaleX translate translateX translateY url var`,
  ],
  [
    SELECTORS.join().match(/(?<=:)[a-z-]+/g),
    `active after backdrop before checked disabled empty enabled first-child first-of-type
     focus-visible focus-within has hover is last-child not nth-child only-child placeholder root`,
  ],
  [STYLES.match(/(?<=@)[a-z-]+/g), "container font-face keyframes media property supports"],
  [STYLES.match(/(?<=\d)[a-z]+/g), "cqh cqw deg em fr n px rem s svh turn vh vmin vw"],
];
/** Newer syntax that is made of known words: nesting, relative colours, `of` and `subgrid`. */
const TOO_NEW = /&|;[^{};]*\{|\(from |nth-child\([^)]* of |subgrid/g;

test("the styles use nothing that an old browser would drop", () => {
  for (const [used, known] of KNOWN) {
    expect.soft(used.filter((word) => !known.split(/\s+/).includes(word))).toEqual([]);
  }
  expect(STYLES.match(TOO_NEW)).toBeNull();
});

test("Firefox 115, which lacks :has(), loses no other selector along with one", () => {
  // Inside :is() an unknown selector is forgiven.
  const lists = SELECTORS.map((it) => it.replace(/:is\((?:[^()]|\([^()]*\))*\)/g, ""));
  expect(lists.filter((it) => it.includes(":has(") && it.includes(","))).toEqual([]);
});

test.describe("on a phone without :has()", () => {
  test.use({ ...PHONE, serviceWorkers: "block", reducedMotion: "reduce" });

  test("the boards still fit", async ({ oware, page }) => {
    await page.route(/(\/|\.css)$/, async (route) => {
      const response = await route.fetch();
      const body = (await response.text())
        .replaceAll(":has(", ":unknown(")
        // The policy names the styles by their hash.
        .replace("Content-Security-Policy", "");
      await route.fulfill({ response, body });
    });
    await oware.open("", SAVES);
    await oware.action("ok").click();
    const boards = SCREENS.filter(([hash]) => /^(play|two-players|friend|puzzle|equal)/.test(hash));
    await oware.walk(boards, (place) => expectFit(page, place));
  });
});

// Every screen and every status fits, in a made-up language 40% longer than English.
import { readFileSync } from "node:fs";
import { misfits, setDefaultFont } from "./fit";
import { SAVES, SCREENS } from "./screens";
import { expect, test } from "./support";

const SIZES = [
  [1280, 720],
  [390, 664],
  [320, 568],
  [844, 390],
  [568, 320],
];
const ENGLISH: Record<string, string> = JSON.parse(readFileSync("assets/words/en.json", "utf8"));

/** Each word goes round again, as far as its share of the growth. */
function lengthen(entry: string) {
  let owed = 0;
  return entry.replace(/\{\w+\}|`[^`]*`|([a-z]+)(\W?)(?<![{`])/gi, (all, word, after) => {
    if (!word) return all;
    owed += 0.4 * all.length;
    const more = word.repeat(2).slice(0, Math.ceil(owed)).toLowerCase();
    owed -= more.length;
    return word + more + after;
  });
}

const LONG = Object.fromEntries(
  Object.entries(ENGLISH).map(([key, entry]) => [key, key === "locale" ? entry : lengthen(entry)]),
);

/** Each entry under these keys, with the longest values that a game can give it. */
function sentences(keys: RegExp, values: Record<string, string> = {}) {
  const chip = '<b class="chip">D</b>';
  const longest = {
    ...{ who: "Osei Bonsu", house: chip, played: chip, landing: chip, reply: chip },
    ...{ first: chip, last: chip, line: `${chip} `.repeat(7), counts: "1, 2 and 1" },
    ...{ attacker: chip, target: chip, answer: chip, aimed: chip },
    ...{ houses: `${chip}, ${chip}, ${chip} or ${chip}`, ...values },
  };
  return Object.entries(LONG)
    .filter(([key]) => keys.test(key))
    .map(([, entry]) => entry.replace(/`(.)`/g, chip))
    .map((entry) => entry.replace(/\{(\w+)\}/g, (_, name) => longest[name] ?? "24"));
}

const pairs = (firsts: RegExp, seconds: RegExp) =>
  sentences(firsts).flatMap((first) => sentences(seconds).map((second) => `${first} ${second}`));
const EXPOSED = sentences(/^exposed\.(empty|single|alike|mixed)/, {
  capture: sentences(/^exposed\.takes-both/)[0],
  houses: '<b class="chip">A</b> and <b class="chip">B</b>',
});
const [capture] = sentences(/^claim\.capture$/, { houses: '<b class="chip">A</b>' });
/** What a hint or a solution says is good about a move. */
const VIRTUES = sentences(
  /^claim\.(captures$|trades|concedes|attacks|squeezes|forces|lures|outbids|empties|fills|overfills|threatens|safer|outwaits|must-cross|feeds)/,
  { capture, houses: '<b class="chip">A</b> and <b class="chip">B</b>' },
);
const PROMPTS = [
  ...sentences(/^(status|solve|result|lesson)\./, { capture }),
  ...pairs(/^status\.would/, /^status\.confirm/),
  ...pairs(/^status\.wrong-side/, /^status\.right-side/),
  ...pairs(/^status\.gift/, /^status\.confirm/),
  ...sentences(/^(status\.hint(-won)?$|solve\.solution)/).flatMap((lead) =>
    VIRTUES.map((why) => `${lead} ${why}`),
  ),
  ...sentences(/^(goal\.to-|exercise\.|example\.)/),
  ...[...sentences(/^(miss\.|goal\.(traded|captured|outwaited))/), ...EXPOSED].flatMap((why) =>
    sentences(/^miss\.retry/, { why }),
  ),
];

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.route("**/words-*/*", (route) => route.fulfill({ json: LONG })));

for (const [width, height] of SIZES) {
  test(`on every screen and dialog at ${width}×${height}`, async ({ oware, page }) => {
    const check = async (place: string) =>
      expect.soft(await page.evaluate(misfits), place).toEqual([]);
    await page.setViewportSize({ width, height });
    await oware.open("", SAVES);
    await check("a first visit, with a warning");
    await oware.action("ok").click();
    await oware.walk(SCREENS, check);
  });
}

test("in the status, whatever it has to say", async ({ oware, page }) => {
  const length = (catalogue: object) =>
    Object.values(catalogue)
      .join("")
      .replace(/\{\w+\}/g, "").length;
  expect(length(LONG) / length(ENGLISH)).toBeGreaterThan(1.37);
  await oware.open("#/two-players");
  const news = sentences(/^status\.(slammed|fed-and-captured)$/).at(-1);
  const large = [
    [320, 568, 32],
    [568, 320, 32],
  ];
  for (const [width, height, font = 16] of [...SIZES, ...large]) {
    await setDefaultFont(page, font);
    await page.setViewportSize({ width, height });
    const overflowing = await oware.status.evaluate(
      async (status, [news, ...prompts]) => {
        const found = [];
        for (const lead of ["", news]) {
          for (const prompt of prompts) {
            status.querySelector(".news span").innerHTML = lead;
            status.querySelector(".prompt span").innerHTML = prompt;
            // The page fits the words as soon as it sees that they have changed.
            await null;
            if (status.firstElementChild.scrollHeight > status.clientHeight + 1) {
              found.push(status.textContent);
            }
          }
        }
        return found;
      },
      [news, ...PROMPTS],
    );
    expect.soft(overflowing, `${width}×${height}, ${font} px`).toEqual([]);
  }
});

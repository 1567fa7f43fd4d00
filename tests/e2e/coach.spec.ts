import { cli, expect, game, INSTANT, PHONE, START, test } from "./support";

const LOST_AT_TWELVE =
  "AbBfAdAeAaBaCeDdBbCaDbEeDbEaFeAbBcBfCeAfAaBbCcDaEcFdAfAaBdCbAdBcAeAdBeCfDaAbBdCcDeAf";
/** North's f takes A, unless South plays it. */
const A_IS_WEAK = "1-4-4-4-0-5-4-4-0-0-4-1-8-9-S";

test.use(PHONE);

test("the recap's lesson is shown, tried again, and still there after a reload", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: game(START, LOST_AT_TWELVE, 5), ...INSTANT });
  await page.getByRole("link", { name: "This game’s lesson: Chain, at move 12" }).tap();
  const before = LOST_AT_TWELVE.slice(0, 22);
  await expect(page.locator(".threatened .letter")).toHaveText(["A", "B", "C"]);
  await expect(page.locator(".arrows .reply")).toBeVisible();
  await expect(page.locator(".status mark")).toHaveText("F leaves nothing to capture.");
  await expect(page.locator(".status mark")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".named .letter")).toHaveText(["F"]);
  await expect(oware.board).toBeInViewport({ ratio: 1 });

  await oware.button("Show me").tap();
  await expect(oware.status).toContainText("e captures 6 from A, B and C.");
  for (const _ of [1, 2, 3]) await oware.button("Forward").tap();
  await expect(oware.status).toContainText("Turning point");
  await expect(oware.board).toHaveAttribute("data-moves", before);

  await page.reload();
  await oware.button("Try again").tap();
  await expect(page.locator(".hinted, .arrows g")).toHaveCount(0);
  await oware.play("F");
  await expect(oware.status).toContainText("Yes! F is the move.");
  await page.getByRole("link", { name: "Lesson: Chain" }).tap();
  await expect(page.getByRole("heading", { name: "Chains" })).toBeVisible();
  await page.goBack();
  await expect(oware.status).toContainText("Yes! F is the move.");
});

test("the browser and the command line give the same review, at any level", async ({
  oware,
  page,
}) => {
  await oware.open(`#/review?moves=${LOST_AT_TWELVE}&level=8`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  for (const level of [8, 2]) {
    await page.getByLabel("Level").selectOption({ index: level - 1 });
    const { story, moments } = JSON.parse(
      cli(["review", "-", "--json", `--level=${level}`], LOST_AT_TWELVE),
    );
    await expect(oware.status).toContainText(story);
    for (const { ply, text } of moments.filter(({ ply }) => ply % 2)) {
      await page.locator(`.moments [data-ply="${ply}"]`).dispatchEvent("click");
      await expect(oware.status).toContainText(text);
    }
  }
});

test("threats are marked, and a double tap does not get past the warning", async ({
  oware,
  page,
}) => {
  await oware.open("", { campaign: game(A_IS_WEAK), ...INSTANT });
  await oware.button("Menu").tap();
  await oware.button("Settings").tap();
  await oware.action("settings-warnings").check();
  await page.reload();
  await expect(page.locator(".threatened .letter")).toHaveText(["A"]);
  await expect(page.getByRole("img", { name: "2 stars for a win" })).toBeVisible();
  await oware.doubleTap(oware.house("B"));
  await expect(oware.status).toContainText("Careful: B lets f capture 2.");
  expect(await oware.moves()).toBe("");
  await oware.play("B");
  expect(await oware.moves()).toMatch(/^B/);
});

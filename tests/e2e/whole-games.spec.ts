import { cli, expect, game, INSTANT, type Oware, PHONE, START, test } from "./support";

/** A few moves short of a win. */
const NEARLY_WON = { campaign: game(START, "BbAcAaCaBbCcFcDbFcEdFeFdCcEfDd"), ...INSTANT };

/** The screen, the board's data and the command line must all tell the same ending. */
async function expectWin(oware: Oware) {
  const [position, score] = cli(["replay", "-"], await oware.moves()).split(" ");
  await expect(oware.board).toHaveAttribute("data-position", position);
  await expect(oware.recap).toContainText(`You win, ${score.replace("-", "–")}`);
  await expect(oware.page.locator(".score")).toHaveText(score.split("-"));
  await oware.expectNoScrolling();
}

test("a first visit is won by mouse, and the next opponent opens", async ({ oware, page }) => {
  await oware.open("", INSTANT);
  await expect(page.getByRole("heading", { name: "Kwaku" })).toBeVisible();
  await oware.playOut();
  await expectWin(oware);
  await oware.button("Next: Adwoa").click();
  await expect(oware.board).toHaveAttribute("data-moves", /^[a-f]$/);

  await page.goto("./#/opponents");
  await page.reload();
  await expect(oware.button("1 Kwaku").getByRole("img")).toHaveAccessibleName("3 stars earned");
  await expect(oware.button("1 Kwaku")).toContainText("1 won · 0 drawn · 0 lost");
  await expect(oware.button("2 Adwoa")).toBeEnabled();
  await expect(oware.button("Abena")).toBeDisabled();
});

test("a game is won by keyboard alone", async ({ oware, page }) => {
  await oware.open("", NEARLY_WON);
  const focused = () => page.evaluate(() => document.activeElement?.getAttribute("data-house"));
  while (!(await focused())) await page.keyboard.press("Tab");
  await oware.playOut(async (letter) => {
    while ((await focused()) !== letter) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  });
  await expectWin(oware);
  await expect(oware.recap).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(oware.house("A")).toBeFocused();
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("a game is won by touch, and the board never moves", async ({ oware }) => {
    await oware.open("", NEARLY_WON);
    const box = await oware.board.boundingBox();
    await oware.playOut(async (letter) => {
      expect(await oware.board.boundingBox()).toEqual(box);
      await oware.expectNoScrolling();
      await oware.house(letter).tap();
    });
    await expectWin(oware);
  });
});

import { expect, INSTANT, PHONE, test } from "./support";

test.use(PHONE);

test("lessons are offered once, and never in the board's way", async ({ oware, page }) => {
  await oware.open("", INSTANT);
  await expect(page.locator(".offer")).toBeVisible();
  await oware.play("C");
  await expect(page.locator(".offer")).toBeHidden();
  await oware.button("Undo").tap();
  await page.reload();
  await expect(oware.board).toBeVisible();
  await expect(page.locator(".offer")).toBeHidden();
});

test("a newcomer goes through every lesson, and a wrong move is answered", async ({
  oware,
  page,
}) => {
  const pass = async (answers: string, last: string) => {
    for (const [index, answer] of [...answers].entries()) {
      await expect(oware.board).toHaveAttribute("data-moves", "");
      await oware.expectNoScrolling();
      await oware.play(answer);
      await expect(page.locator(".prompt.good")).toBeVisible();
      await oware.button(index + 1 < answers.length ? "Next" : last).tap();
    }
  };
  await oware.open("", INSTANT);
  await page.locator(".offer a").tap();
  await expect(page.getByRole("heading", { name: "Sow" })).toBeVisible();
  await oware.play("C");
  await expect(oware.status).toContainText("C had 4 seeds, so it ended in a.");
  await oware.button("Retry").tap();
  await pass("ABEEBCFEDE", "Play");
  await expect(page.getByRole("heading", { name: "Kwaku" })).toBeVisible();

  await page.goto("./#/learn");
  await expect(page.locator(".tile.done")).toHaveCount(7);
  await page.getByRole("link", { name: "Defend weak houses" }).tap();
  await oware.play("C");
  await expect(oware.status).toContainText("This leaves B with 2 seeds, and e captures it");
  await oware.button("Retry").tap();
  await pass("BADFBA", "Play");
});

// The endings on the page. `play`'s tests hold the words for every rule.
import { expect, game, INSTANT, type Oware, PHONE, test } from "./support";

test.use(PHONE);

const expectStatus = (oware: Oware, words: string | RegExp) =>
  expect(oware.status).toContainText(words, { useInnerText: true });

test("a forced feed names its houses, in sight on the smallest phone", async ({ oware }) => {
  await oware.open("", { campaign: game("1-0-0-0-2-1-0-0-0-0-0-0-21-23-S") });
  await expectStatus(oware, "Kwaku has no seeds, so give some: play E or F.");
  await oware.house("A").tap({ force: true });
  await expectStatus(oware, "A would leave the other side no seeds");
  expect(await oware.moves()).toBe("");
});

test("when feeding is impossible the game is over, after the sweep", async ({ oware, page }) => {
  await oware.open("", { campaign: game("1-1-1-0-1-0-0-0-0-0-0-0-21-23-S") });
  await oware.phase("over");
  await expectStatus(oware, /could not feed.*You win, 25–23/);
  await expect(page.locator(".score")).toHaveText(["25", "23"]);
});

test("no winner is named before the last seed is swept", async ({ oware, page }) => {
  await oware.open("", { campaign: game("0-1-1-1-0-0-0-0-0-0-0-1-21-23-N") });
  const scoresWhenNamed = await page.waitForFunction(
    () =>
      /You win/.test(document.body.textContent) &&
      [...document.querySelectorAll(".score")].map((score) => score.textContent),
  );
  expect(await scoresWhenNamed.jsonValue()).toEqual(["25", "23"]);
});

test("a repetition warns, ends the game, and does not survive an undo", async ({ oware }) => {
  const moves = "FfAaBbCcDdEe".repeat(2).slice(0, -2);
  await oware.open("", { campaign: game("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", moves), ...INSTANT });
  await expectStatus(oware, "This position has come up twice");
  await oware.play("E");
  await expectStatus(oware, /a third time.*A draw, 24–24/);
  await expect(oware.recap).toBeVisible();
  await oware.button("Undo").tap();
  await oware.phase("your-turn");
  await expect(oware.recap).toBeHidden();
  await expect(oware.house("E")).toHaveAccessibleName(/1 seed/);
});

// Each surprising rule explains itself, in words that fit the smallest phone.
import { expect, F_WINS, game, INSTANT, type Oware, PHONE, test } from "./support";

test.use(PHONE);

async function expectStatus(oware: Oware, words: string | RegExp) {
  await expect(oware.status).toContainText(words, { useInnerText: true });
  const [status, undo] = [
    await oware.status.boundingBox(),
    await oware.button("Undo").boundingBox(),
  ];
  expect(status.y + status.height).toBeLessThanOrEqual(undo.y);
}

test("a grand slam is foretold, and still explained after the reply", async ({ oware }) => {
  await oware.open("", { campaign: game("1-0-0-0-2-3-2-1-2-0-0-0-20-17-S"), ...INSTANT });
  await oware.house("F").hover();
  await expectStatus(oware, "F would be a grand slam");
  await oware.play("F");
  await expectStatus(oware, "Your F was a grand slam");
});

test("a forced feed says why the other houses are barred", async ({ oware }) => {
  await oware.open("", { campaign: game("1-0-0-0-1-1-0-0-0-0-0-0-22-23-S") });
  await expectStatus(oware, "Kwaku has no seeds. Only a house that feeds may be played: F.");
  await oware.house("A").tap({ force: true });
  await expectStatus(oware, "A is barred: it does not reach the empty row");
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

test("a hint marks a house, and claims a result only with a proof", async ({ oware, page }) => {
  const lost = game("1-0-0-0-0-0-0-0-3-0-0-2-18-24-S");
  await oware.open("", { campaign: game(F_WINS), practice: lost });
  await oware.button("Hint").tap();
  await expectStatus(oware, "play F. This game is won by force");
  await expect(page.locator(".hinted")).toHaveAttribute("data-house", "F");
  expect(await oware.moves()).toBe("");

  await page.goto("./#/practice");
  await expect(oware.board).toHaveAttribute("data-position", lost.timeline.start);
  await oware.button("Hint").tap();
  await expectStatus(oware, "lost by force");

  await oware.button("Menu").tap();
  await oware.button("New game").tap();
  await oware.button("Hint").tap();
  await expectStatus(oware, /Hint: play [A-F]\.$/);
});

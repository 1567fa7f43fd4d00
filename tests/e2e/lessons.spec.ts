import { expect, INSTANT, PHONE, test } from "./support";

test.use(PHONE);

const NEWCOMER = { settings: INSTANT.settings };

test("the guide is offered once, and one tap declines it for good", async ({ oware, page }) => {
  await oware.open("", NEWCOMER);
  await expect(oware.status).toContainText("25 seeds");
  await oware.action("decline").tap();
  await expect(page.locator(".offer")).toBeHidden();
  await page.reload();
  await expect(oware.board).toBeVisible();
  await expect(page.locator(".offer")).toBeHidden();
});

test("the guide suggests a move once the player has had time to think", async ({ oware }) => {
  await oware.open("", NEWCOMER);
  await oware.action("guide-me").tap();
  await oware.play("C");
  await expect(oware.status).toContainText("Try this:");
  await oware.expectNoScrolling();
});

test("an invited stranger can learn first, and come straight back", async ({ oware, page }) => {
  await oware.open("#/friend/Aff_-vsMAAEBAgTGkHNpAAAAAJC-KBEx", NEWCOMER);
  await expect(page.locator(".offer")).toContainText("invites you to Oware");
  await oware.action("first-lesson").tap();
  await expect(page.getByRole("heading", { name: "Sow" })).toBeVisible();
  await oware.action("invitation").tap();
  await expect(oware.board).toHaveAttribute("data-moves", "C");
});

test("a newcomer's wrong move is answered, and the rules lead to a game", async ({
  oware,
  page,
}) => {
  const pass = async (answer: string, onwards: string) => {
    await expect(oware.board).toHaveAttribute("data-moves", "");
    await oware.expectNoScrolling();
    await oware.play(answer);
    await expect(page.locator(".prompt.good")).toBeVisible();
    await oware.button(onwards).tap();
  };
  await oware.open("#/learn/1", INSTANT);
  await expect(page.getByRole("heading", { name: "Sow" })).toBeVisible();
  await oware.play("C");
  await expect(oware.status).toContainText("C had 4 seeds, so it ended in a.");
  await oware.button("Try again").tap();
  for (const answer of "AB") await pass(answer, "Next");
  await expect(page.getByRole("heading", { name: "Capture" })).toBeVisible();
  await page.goto("./#/learn/7");
  await expect(page.getByRole("heading", { name: "Finish a game" })).toBeVisible();
  await pass("E", "Play");
  await expect(page.getByRole("heading", { name: "Kwaku" })).toBeVisible();
  await page.goto("./#/help/tips");
  await expect(page.locator(".done .tile")).toHaveCount(2);
});

test("the task comes back after a refusal, and Help speaks of touch", async ({ oware, page }) => {
  await oware.open("#/learn/1", INSTANT);
  await oware.button("Skip").tap();
  await oware.house("A").tap({ force: true });
  await expect(oware.status).toContainText("A is empty");
  await expect(oware.status).toContainText("Which house’s last seed");
  await page.goto("./#/help");
  await expect(page.locator("main")).toContainText("press and hold");
  await expect(page.locator("main")).not.toContainText("hover");
  await page.goBack();
  await expect(page.locator(".who")).toContainText("Step 2 of 2");
});

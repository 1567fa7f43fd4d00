// Nam-nam and Ouril, on a phone.
import { cli, expect, INSTANT, type Oware, PHONE, test } from "./support";

test.use(PHONE);

/** The player opens a first game, so its moves are enough. */
async function playOut(oware: Oware, rules: string) {
  test.slow();
  while (await oware.turn()) {
    const script = `position startpos moves ${await oware.moves()}\ngo\n`;
    await oware.house(cli(["uci", "--opponent", "11", "--rules", rules], script).slice(-1)).tap();
  }
}

for (const [rules, name, result] of [
  ["nam-nam", "Nam-nam", "of the twelve houses"],
  ["ouril", "Ouril", "more than half the seeds"],
]) {
  test(`${name} is chosen, played to its end, reviewed, and costs no other game`, async ({
    oware,
    page,
  }) => {
    await oware.open("", INSTANT);
    await oware.play("C");
    const abapa = await oware.moves();
    await page.goto("./#/opponents");
    await oware.action(`rules-${rules}`).tap();
    await oware.action("opponent-1").tap();
    await expect(oware.board).toHaveAttribute("data-rules", rules);
    await oware.play("A");
    await page.goto("./");
    await expect(page).toHaveURL(new RegExp(`#/play/${rules}$`));

    await playOut(oware, rules);
    await expect(oware.recap).toContainText(result);
    const record = `[Variant "${name}"] ${await oware.moves()}`;
    expect(cli(["replay", "-"], record)).toContain(await oware.board.getAttribute("data-position"));
    await oware.action("review").tap();
    await expect(oware.status).toContainText("How the game went");
    await expect(oware.board).toHaveAttribute("data-rules", rules);

    await page.goto("./#/play");
    await expect(oware.board).toHaveAttribute("data-moves", abapa);
    await expect(oware.board).toHaveAttribute("data-rules", "abapa");
  });
}

test("a round's seeds become houses, and a won house is played by its key", async ({
  oware,
  page,
}) => {
  await oware.open("#/analysis?fen=0-1-3-0-1-0-0-0-0-1-0-2-20-20-S-6-N&engine=off");
  await oware.house("B").tap();
  await expect(oware.status).toContainText("South: 28 seeds, so 7 houses.");
  await expect(oware.house("a")).toHaveAttribute("data-owner", "far");
  await oware.turn();
  await expect(oware.house("a")).toHaveAttribute("data-owner", "near");
  await expect(oware.house("a")).toHaveAccessibleName(/^South’s house a, 4 seeds/);
  await oware.house("A").focus();
  await page.keyboard.press("7");
  await expect(oware.board).toHaveAttribute("data-moves", "Ba");
});

import { expect, INSTANT, test } from "./support";

const ACTIONS = 120;
const PLACES = [
  "play",
  "play",
  "practice",
  "two-players",
  "puzzle",
  "analysis",
  "opponents",
  "learn/2",
];

test("random taps, keys, reloads and late replies never break the page", async ({
  oware,
  page,
}) => {
  test.slow();
  let state = 6;
  const below = (count: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  // Never waits for the page to be ready, as a restless player would not.
  const press = (selector: string) =>
    page.evaluate(
      ([selector, roll]) => {
        const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
        const found = within.querySelectorAll<HTMLElement>(selector);
        found[roll % found.length]?.focus();
        found[roll % found.length]?.click();
      },
      [selector, below(1_000)] as const,
    );
  await oware.slowEngine(60);
  await oware.open("", INSTANT);
  let longest = 0;
  for (let action = 0; action < ACTIONS; action++) {
    const roll = below(100);
    if (roll < 45) await press("[data-house][aria-disabled=false]");
    else if (roll < 55) await press("button");
    else if (roll < 65) await page.keyboard.press(["u", "r", "h", "p", "3", "Escape"][below(6)]);
    else if (roll < 68) await page.reload();
    else if (roll < 73) await page.goto(`./#/${PLACES[below(PLACES.length)]}`);
    else await page.waitForTimeout(below(500));
    await oware.started();
    const [boards, seeds, moves] = await page.evaluate(async () => {
      // A board sets out its seeds as it is measured. Counting in that same step lets no new one in.
      await new Promise(requestAnimationFrame);
      await new Promise<void>((done) => {
        new ResizeObserver((_, observer) => done(observer.disconnect())).observe(document.body);
      });
      return [
        document.querySelectorAll(".board").length,
        document.querySelectorAll(".seed").length,
        document.querySelector<HTMLElement>("[data-moves]")?.dataset.moves.length ?? 0,
      ];
    });
    expect(seeds).toBe(48 * boards);
    await expect(page.locator("main")).not.toBeEmpty();
    longest = Math.max(longest, moves);
  }
  expect(longest).toBeGreaterThan(5);

  for (const [mode, title] of Object.entries({ play: "Campaign", "two-players": "Two players" })) {
    await page.goto(`./#/${mode}`);
    await expect(page).toHaveTitle(new RegExp(`^${title}`));
    await page.keyboard.press("Escape");
    await oware.turn();
    const [position, moves] = [
      await oware.board.getAttribute("data-position"),
      await oware.moves(),
    ];
    const counts = await page.locator(".numeral").allTextContents();
    expect(counts.map((count) => Number.parseInt(count, 10)).join("-")).toBe(
      position.split("-", 12).join("-"),
    );
    await page.reload();
    await expect(oware.board).toHaveAttribute("data-moves", moves);
    await expect(oware.alert).toBeEmpty();
  }
});

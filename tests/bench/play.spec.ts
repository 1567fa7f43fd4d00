// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { askWorker } from "../e2e/engine";
import { cli, expect, game, START, test } from "../e2e/support";

for (const rules of ["abapa", "nam-nam", "ouril"]) {
  test(`the Master's and Ananse's time to choose, in ${rules}`, async ({ oware, page }) => {
    await oware.open();
    const start = `${rules}.${START}`;
    for (const [opponent, count] of [
      ["11", 200],
      ["12", 15],
    ] as const) {
      const times: number[] = [];
      for (let seed = 0, moves = "A"; times.length < count; ) {
        // A new worker for each move, so no figure owes anything to a warm one.
        const [{ answer, millis }] = await askWorker(page, [
          { Move: { game: { start, moves }, opponent, seed } },
        ]);
        moves = answer.Move ? moves + answer.Move : "ABCDEF"[++seed % 6];
        if (answer.Move) times.push(millis);
      }
      times.sort((a, b) => a - b);
      const at = (share: number) => times[Math.ceil(share * count) - 1].toFixed(1);
      console.log(
        `${rules}, rung ${opponent}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms`,
      );
    }
  });
}

test("main-thread tasks in a whole game against the Master", async ({ oware, page }) => {
  await oware.open("", { practice: game(START, "", 11), settings: { last_mode: "practice" } });
  await oware.turn();
  // Playwright's locators run on the page's own thread, so this plays by bare clicks.
  const boxes = await Promise.all([..."ABCDEF"].map((letter) => oware.house(letter).boundingBox()));
  const tasks: number[] = [];
  await page.exposeFunction("report", (millis: number) => tasks.push(Math.round(millis)));
  await page.evaluate(() =>
    new PerformanceObserver((list) => {
      for (const task of list.getEntries()) globalThis.report(task.duration);
    }).observe({ type: "longtask" }),
  );
  const waiting = async () => {
    const { dataset } = document.querySelector<HTMLElement>("[data-phase]");
    do await new Promise((resolve) => setTimeout(resolve, 300));
    while (!["your-turn", "over"].includes(dataset.phase));
    return dataset.phase !== "over" && `position startpos moves ${dataset.moves}\ngo\n`;
  };
  for (let script = await page.evaluate(waiting); script; script = await page.evaluate(waiting)) {
    const { x, y } = boxes["ABCDEF".indexOf(cli(["uci", "--opponent", "11"], script).at(-1))];
    await page.mouse.click(x + 50, y + 50);
  }
  const found = `${tasks}`;
  await expect(oware.recap).toBeVisible();
  const plies = (await oware.moves()).length;
  console.log(`${plies} plies at normal speed with sound; tasks over 50 ms: [${found}]`);
});

// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { type Phone, test } from "../e2e/relay";
import { expect } from "../e2e/support";

const QUICK = { settings: { pace: "fast" }, lessons: { offered: true } };
const median = (times: number[]) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);

/** The time at which the board next has another move, and has begun to sow it. */
function nextMove({ page }: Phone) {
  return page.evaluateHandle(() => {
    const board = document.querySelector<HTMLElement>("[data-phase]");
    const { moves } = board.dataset;
    const seen = new Promise<number>((resolve) =>
      new MutationObserver(() => {
        if (board.dataset.moves !== moves && board.dataset.phase === "sowing") resolve(Date.now());
      }).observe(board, { attributes: true }),
    );
    return { seen };
  });
}

test("a live move's way to the other phone, and a relay's return", async ({ pair, relays }) => {
  test.skip(test.info().project.name !== "bench");
  const [south, north] = await pair(QUICK);
  const [taps, returns] = [[], []];
  for (const [ply, letter] of [..."FbBfBeDeAfAaAbFcBeEd"].entries()) {
    const [from, to] = ply % 2 ? [north, south] : [south, north];
    await from.phase("your-turn");
    await to.phase("thinking");
    await to.page.waitForTimeout(600);
    const isCut = ply >= 15;
    if (isCut) await Promise.all(relays.map((it) => it.stop()));
    const arrival = await nextMove(to);
    let start = await from
      .house(letter)
      .evaluate((house: HTMLElement) => [Date.now(), house.click()][0] as number);
    if (isCut) {
      await to.page.waitForTimeout(3_000 + 370 * ply);
      await relays[0].start();
      start = Date.now();
    }
    (isCut ? returns : taps).push((await arrival.evaluate((it) => it.seen)) - start);
  }
  console.log(`Tap to the other sowing: median ${median(taps)} ms, of [${taps}]`);
  console.log(`Back in step after a relay's return: [${returns}] ms`);

  await relays[1].start();
  await north.page.reload();
  await expect(north.status).toContainText("Delivered");
  await north.page.waitForTimeout(2_000);
  const session = await north.page.context().newCDPSession(north.page);
  await session.send("Performance.enable");
  const script = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      (it) => it.name === "ScriptDuration",
    ).value;
  const [before, frames] = [await script(), north.sent.length];
  await new Promise((resolve) => setTimeout(resolve, 10_000));
  console.log(
    `Waiting 10 s: ${(1_000 * ((await script()) - before)).toFixed(1)} ms of script, ${north.sent.length - frames} messages`,
  );
});

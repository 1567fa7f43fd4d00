// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import type { Page } from "@playwright/test";
import { expect, game, history, INSTANT, Oware, START, test } from "../e2e/support";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const FRAME_MILLIS = 1000 / 60;
test.use(PHONE);

async function slowDown(page: Page, rate: number) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate });
  await browser.send("Performance.enable");
  return async (name: string) => {
    const { metrics } = await browser.send("Performance.getMetrics");
    return metrics.find((metric) => metric.name === name).value;
  };
}

const spread = (values: number[]) => {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(1));
  return `median ${sorted[sorted.length >> 1]} ms (${sorted[0]} to ${sorted.at(-1)})`;
};

/** Two players, on a clock or not, after a move by North. */
function twoPlayers(isTimed: boolean) {
  const sheet = isTimed ? { clock: [[15, 5], [900_000, 900_000], [905_000]] } : {};
  return { "two-players": { ...game("2-2-20-2-2-2-1-3-3-3-3-5-0-0-N", "a", null), sheet } };
}

async function sowTwenty(oware: Oware, isTimed: boolean) {
  const { page } = oware;
  await oware.open("#/two-players", twoPlayers(isTimed));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => {
    globalThis.answer = 0;
    new PerformanceObserver((list) => {
      for (const tap of list.getEntries())
        globalThis.answer = Math.max(globalThis.answer, tap.duration);
    }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
    addEventListener("click", () => {
      globalThis.stamps = [];
      requestAnimationFrame(function frame(time) {
        globalThis.stamps.push(time);
        if (document.querySelector("[data-phase=sowing]")) requestAnimationFrame(frame);
      });
    });
  });
  // A locator's tap runs checks on the page's own thread, so this taps the bare screen.
  const { x, y } = await oware.house("C").boundingBox();
  for (const rate of [1, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4]) {
    await slowDown(page, rate);
    await page.evaluate(() => Object.assign(globalThis, { answer: 0 }));
    await page.touchscreen.tap(x + 90, y + 25);
    await page.waitForTimeout(5_000);
    const [answer, stamps] = await page.evaluate(() => [globalThis.answer, globalThis.stamps]);
    const due = Math.round((stamps.at(-1) - stamps[0]) / FRAME_MILLIS) + 1;
    console.log(
      `${rate}×: tap to paint ${answer} ms; ${due - stamps.length} of ${due} frames dropped`,
    );
    expect(await oware.moves()).toBe("aC");
    await oware.button("Undo").tap();
    await page.waitForTimeout(1_000);
  }
}

async function idle(oware: Oware, isTimed: boolean) {
  const { page } = oware;
  await oware.open("#/two-players", twoPlayers(isTimed));
  await oware.play("C");
  await page.waitForTimeout(6_000);
  const metric = await slowDown(page, 1);
  const names = ["ScriptDuration", "TaskDuration", "RecalcStyleCount", "LayoutCount"];
  const before = await Promise.all(names.map(metric));
  await page.waitForTimeout(10_000);
  const after = await Promise.all(names.map(metric));
  console.log(
    `in 10 s: ${names.map((name, i) => `${name} ${+(after[i] - before[i]).toFixed(4)}`).join(", ")}`,
  );
}

for (const [isTimed, clock] of [
  [false, "no clock"],
  [true, "a clock"],
] as const) {
  test(`a 20-seed sowing at full speed and slowed, with ${clock}`, ({ oware }) =>
    sowTwenty(oware, isTimed));
  test(`an idle board, with ${clock}`, ({ oware }) => idle(oware, isTimed));
}

test("memory over 50 games", async ({ oware, page }) => {
  // Timers run 100 times as fast, apart from the engine's watchdog.
  await page.addInitScript(() => {
    const wait = setTimeout;
    const hurried = (action: () => void, millis: number) =>
      wait(action, millis < 2_000 ? millis / 100 : millis);
    Object.assign(globalThis, { setTimeout: hurried });
  });
  await oware.open("#/practice", { practice: game(START, "", 5), ...INSTANT });
  const metric = await slowDown(page, 1);
  for (let games = 10; games <= 50; games += 10) {
    await page.evaluate(async () => {
      for (let left = 10; left > 0; await new Promise(requestAnimationFrame)) {
        const again = document.querySelector<HTMLElement>(".recap [data-action=play-again]");
        (
          again ?? document.querySelector<HTMLElement>("[data-house][aria-disabled=false]")
        )?.click();
        if (again) left--;
      }
    });
    await page.requestGC();
    const wasm = await page.evaluate(async () => {
      const link = document.querySelector<HTMLLinkElement>("[rel=modulepreload]").href;
      return (await import(link.replace("snippets/link.js", "oware-web.js"))).initSync().memory
        .buffer.byteLength;
    });
    const [heap, nodes, listeners] = await Promise.all(
      ["JSHeapUsedSize", "Nodes", "JSEventListeners"].map(metric),
    );
    console.log(
      `${games} games: wasm ${wasm >> 10} KB, heap ${heap >> 10} KB, ${nodes} nodes, ${listeners} listeners`,
    );
  }
  expect(await oware.storedGames()).toHaveLength(50);
});

test("start-up and a move, with 5,000 stored games and with none", async ({ browser }) => {
  const tabs = [];
  for (const count of [0, 5_000]) {
    const oware = new Oware(await browser.newPage(PHONE));
    const results = history(count).games.map(({ seed }) => ({
      game: seed,
      rung: 1,
      verdict: "loss",
      stars: 0,
    }));
    await oware.open("#/two-players", { games: history(count), ladder: { results }, ...INSTANT });
    tabs.push({ count, oware, starts: [], moves: [] });
  }
  for (let run = 0; run < 15; run++) {
    for (const { oware, starts, moves } of tabs) {
      await oware.page.reload({ waitUntil: "commit" });
      const ready = () => document.querySelector("[data-phase=your-turn]") && performance.now();
      starts.push(await (await oware.page.waitForFunction(ready)).jsonValue());
      await oware.page.waitForTimeout(500);
      const time = async (house: HTMLElement) => {
        const started = performance.now();
        house.click();
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - started;
      };
      moves.push(await oware.house("C").evaluate(time));
      await oware.button("Undo").click();
    }
  }
  for (const { count, starts, moves } of tabs) {
    console.log(`${count} games: start-up ${spread(starts)}; a move ${spread(moves)}`);
  }
});

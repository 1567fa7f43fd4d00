// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { keptForOffline, test } from "../e2e/host";
import { expect, Oware, PHONE } from "../e2e/support";

test("a first visit at 1.6 Mbit/s with 150 ms of latency", async ({ browser, host }) => {
  host.slow = true;
  for (let visit = 0; visit < 5; visit++) {
    host.sent.length = 0;
    const oware = new Oware(await browser.newPage(PHONE));
    await oware.page.goto(host.url, { waitUntil: "commit" });
    const ready = () => document.querySelector("[data-phase=your-turn]") && performance.now();
    const playable = await (await oware.page.waitForFunction(ready)).jsonValue();
    await keptForOffline(oware.page);
    const [painted, offline, shift] = await oware.page.evaluate(() => {
      const shifts = new PerformanceObserver(() => {});
      shifts.observe({ type: "layout-shift", buffered: true });
      return [
        performance.getEntriesByName("first-contentful-paint")[0].startTime,
        performance.now(),
        shifts.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0),
      ];
    });
    const times = [painted, playable, offline].map(Math.round);
    console.log(
      `painted, playable, offline: ${times.join(", ")} ms; shift ${shift}; ${host.bytes()} bytes`,
    );
    await oware.play("C");
    expect(await oware.moves()).toHaveLength(2);
    await oware.page.close();
  }
});

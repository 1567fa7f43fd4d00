// Benchmarks print figures and assert no timings. Run them on an otherwise idle machine.
import { askWorker, POSITIONS } from "../e2e/engine";
import { cli, expect, START, test } from "../e2e/support";

const DEPTH = 36;
const play = (start: string, limits: object) => ({
  Play: { game: { start, moves: "" }, limits, seed: 0 },
});

test("Ananse's speed in Chromium, beside the native build's", async ({ oware, page }) => {
  await oware.open();
  const searches = POSITIONS.map((start) => play(start, { depth: DEPTH, nodes: 2 ** 32 - 1 }));
  // The first search lets the browser finish compiling.
  const [, ...replies] = await askWorker(page, [play(START, { millis: 900 }), ...searches]);
  let [nodes, millis] = [0, 0];
  for (const [index, reply] of replies.entries()) {
    const report = reply.answer.Report;
    console.log(`${POSITIONS[index]}: depth ${report.depth} in ${reply.millis.toFixed(0)} ms`);
    [nodes, millis] = [nodes + report.nodes, millis + reply.millis];
  }
  const native = cli(["bench", `--depth=${DEPTH}`])
    .split("\n")
    .at(-1);
  const speed = (1000 * nodes) / millis;
  const share = (100 * speed) / Number(native.match(/(\d+) nodes a second/)[1]);
  console.log(
    `wasm: ${nodes} nodes in ${millis.toFixed(0)} ms: ${speed.toFixed(0)} nodes a second`,
  );
  console.log(`native: ${native}\nwasm is ${share.toFixed(0)}% of native`);
  expect(native).toMatch(new RegExp(`^${nodes} nodes`));
});

test("Ananse's time to answer and to stop, and its memory", async ({ oware, page }) => {
  await oware.open("#/help");
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate(async () => {
      const url = document.querySelector<HTMLMetaElement>("[name=oware-engine]").content;
      globalThis.engine = new Worker(url);
      await new Promise((ready) => globalThis.engine.addEventListener("message", ready));
    }),
  ]);
  const times = await page.evaluate(async (positions) => {
    const ask = (question: unknown) => {
      const started = performance.now();
      globalThis.engine.postMessage(JSON.stringify({ id: 0, question }));
      return new Promise<number>((resolve) => {
        globalThis.engine.onmessage = ({ data }) =>
          data === "loading" || resolve(Math.round(performance.now() - started));
      });
    };
    // This fetches the weights.
    await ask({ Hint: { start: positions[0], moves: "" } });
    const times = { move: [], hint: [], stop: [] };
    for (const [index, start] of positions.entries()) {
      const game = { start, moves: "" };
      times.move.push(await ask({ Move: { game, opponent: "12", seed: 0 } }));
      times.hint.push(await ask({ Hint: game }));
      // The time to answer a trivial request in mid-search is the time to stop.
      for (const question of [{ Move: { game, opponent: "12", seed: 0 } }, { Hint: game }]) {
        ask(question);
        await new Promise((resolve) => setTimeout(resolve, 1 + 17 * index));
        times.stop.push(await ask({ Move: { game, opponent: "random", seed: 0 } }));
      }
    }
    return times;
  }, POSITIONS);
  const bytes = await worker.evaluate(
    "wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)",
  );
  for (const [name, millis] of Object.entries(times))
    console.log(`${name}: ${millis.join(" ")} ms`);
  console.log(`wasm memory: ${(Number(bytes) / 2 ** 20).toFixed(1)} MB`);
  expect(times.stop).toHaveLength(2 * POSITIONS.length);
});

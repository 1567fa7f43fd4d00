import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Route } from "@playwright/test";
import { askWorker, POSITIONS } from "./engine";
import { cli, excuseFailedRequests, expect, game, INSTANT, START, test } from "./support";

// The service worker would answer the requests that these tests watch.
test.use({ serviceWorkers: "block" });

const versusAnanse = { practice: game(START, "", 12), ...INSTANT };

test("Ananse replies, and an undo does not re-roll its reply", async ({ oware, page }) => {
  await oware.open("#/practice", versusAnanse);
  await expect(page.getByRole("heading", { name: "Ananse" })).toBeVisible();
  await oware.play("C");
  const moves = await oware.moves();
  await oware.button("Undo").click();
  await oware.holdEngine();
  await page.reload();
  await oware.play("C");
  expect([moves.length, await oware.moves()]).toEqual([2, moves]);
});

for (const [fault, status] of [
  ["are missing", 404],
  ["turn out to be a web page", 200],
] as const) {
  test(`weights that ${fault} are reported, and fetched again`, async ({
    oware,
    context,
    errors,
  }) => {
    await context.route("**/ananse.bin", (route) => route.fulfill({ status, body: "<html>" }));
    await oware.open("#/practice", versusAnanse);
    await oware.expectEngineToRecover();
    excuseFailedRequests(errors);
  });
}

test("weights that are slow to come are waited for", async ({ oware, page, context }) => {
  let workers = 0;
  page.on("worker", () => workers++);
  const held = new Promise<Route>((resolve) => context.route("**/ananse.bin", resolve));
  await oware.open("#/practice", versusAnanse);
  await oware.house("C").click();
  const weights = await held;
  // Longer than a search may be silent.
  await page.waitForTimeout(9_000);
  await weights.continue();
  await oware.turn();
  expect([workers, (await oware.moves()).length]).toEqual([1, 2]);
});

test("the SIMD, scalar and native builds give identical scores", async ({ oware, page }) => {
  const loaded: string[] = [];
  page.context().on("request", (request) => loaded.push(request.url().split("/").at(-1)));
  await oware.open();
  const limits = { nodes: 30_000 };
  const questions = POSITIONS.map((start) => ({ Compare: { game: { start, moves: "" }, limits } }));
  const reports = async () => (await askWorker(page, questions)).map(({ answer }) => answer.Report);
  const simd = await reports();
  expect([loaded.includes("simd.wasm"), loaded.includes("scalar.wasm")]).toEqual([true, false]);

  // An old phone, whose browser finds the SIMD probe invalid.
  await page.context().route("**/loader.js", async (route) => {
    const body = `WebAssembly.validate = () => false;\n${await (await route.fetch()).text()}`;
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  expect(await reports()).toEqual(simd);
  expect(loaded).toContain("scalar.wasm");

  for (const [index, start] of POSITIONS.entries()) {
    const script = `setoption name EveryMove value true\nposition fen ${start}\ngo nodes 30000\n`;
    const native = cli(["uci"], script);
    for (const { score, moves } of simd[index].variations) {
      const cp = Math.trunc((score * 100) / 256) + 0;
      expect(native).toMatch(
        new RegExp(`cp ${cp} .* nodes ${simd[index].nodes} .* pv ${moves.join("")}\\n`),
      );
    }
  }
});

test("a search with no limit gives way to the next request", async ({ oware, page }) => {
  await oware.open();
  const game = { start: START, moves: "" };
  const reply = await page.evaluate(async (game) => {
    const worker = new Worker(
      document.querySelector<HTMLMetaElement>("[name=oware-engine]").content,
    );
    const message = () =>
      new Promise<string>((resolve) => {
        worker.onmessage = ({ data }) => data === "loading" || resolve(data);
      });
    const endless = JSON.stringify({ id: 1, question: { Compare: { game, limits: {} } } });
    // The first asking only fetches the weights.
    for (let asking = 0; asking < 2; asking++) {
      await message();
      worker.postMessage(endless);
    }
    await new Promise((resolve) => setTimeout(resolve, 200));
    worker.postMessage(JSON.stringify({ id: 2, question: { Prove: [game, []] } }));
    return JSON.parse(await message());
  }, game);
  expect(reply.id).toBe(2);
});

test("the shipped engine plays through UCI in Node", () => {
  const input = "uci\nposition startpos moves FfBeCa\ngo nodes 5000\n";
  const output = execFileSync("node", ["scripts/uci.js", "dist"], { input, encoding: "utf8" });
  const best = /bestmove [A-F]/;
  expect(output.match(best)[0]).toBe(cli(["uci"], input).match(best)[0]);
});

test("the weights stay under 150 KB gzipped", () => {
  expect(gzipSync(readFileSync("assets/ananse.bin")).length).toBeLessThan(150_000);
});

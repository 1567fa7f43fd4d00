// The wasm engine, exactly as it ships, as a UCI program for `oware arena`.
// Usage: node uci.js SITE_FOLDER [simd|scalar]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const [site = "dist", variant = "simd"] = process.argv.slice(2);
const folder = join(site, readdirSync(site).find((name) => name.startsWith("engine-")) ?? "engine");

runInThisContext(readFileSync(join(folder, "engine.js"), "utf8"));
await wasm_bindgen({ module_or_path: readFileSync(join(folder, `${variant}.wasm`)) });
const engine = new wasm_bindgen.Engine();
let game = { start: START, moves: "" };
let seed = 0;

/**
 * The word that follows `name`.
 * @param {string[]} words
 * @param {string} name
 * @returns {string | undefined}
 */
function after(words, name) {
  return words.includes(name) ? words[words.indexOf(name) + 1] : undefined;
}

/**
 * Searches to a limit. Nothing else is heard meanwhile, so there must be one.
 * @param {string[]} words
 * @returns {string}
 */
function go(words) {
  const [millis, depth, nodes] = ["movetime", "depth", "nodes"].map((name) => {
    const word = after(words, name);
    return word === undefined ? undefined : Number(word);
  });
  if ((millis ?? depth ?? nodes) === undefined)
    throw new Error("go needs movetime, depth or nodes");
  const question = { Play: { game, limits: { millis, depth, nodes }, seed } };
  engine.submit(JSON.stringify({ id: 0, question }));
  if (engine.lacks) engine.supply(readFileSync(join(folder, engine.lacks)));
  for (;;) {
    const reply = engine.work();
    if (!reply) continue;
    const report = JSON.parse(reply).answer.Report;
    return `info depth ${report.depth} nodes ${report.nodes}\nbestmove ${report.variations[0]?.moves[0] ?? "0000"}`;
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.trim().split(/\s+/);
  if (command === "uci") console.log(`id name Oware 12 (wasm, ${variant})\nuciok`);
  else if (command === "isready") console.log("readyok");
  else if (command === "ucinewgame") seed++;
  else if (command === "quit") break;
  else if (command === "position") {
    game = { start: after(words, "fen") ?? START, moves: after(words, "moves") ?? "" };
  } else if (command === "go") {
    try {
      console.log(go(words));
    } catch (error) {
      console.log(`info string ${error}\nbestmove 0000`);
    }
  }
}
process.exit();

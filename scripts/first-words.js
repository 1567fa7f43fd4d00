// Writes CODE.first.json beside each catalogue: what the page's first part can say, so that a
// first game waits for no other words. Part of Trunk's last hook.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.env.TRUNK_STAGING_DIR ?? "";
const firstPart = readFileSync(join(site, "page/oware-web_bg.wasm"));

for (const name of readdirSync(join(site, "words"))) {
  const path = join(site, "words", name);
  const entries = Object.entries(JSON.parse(readFileSync(path, "utf8")));
  // The code spells out a key's group, such as "status.", even where it puts the rest together.
  const said = entries.filter(([key]) => firstPart.includes(key.replace(/\..*/, ".")));
  writeFileSync(path.replace(/json$/, "first.json"), JSON.stringify(Object.fromEntries(said)));
}

// Makes the next release of a site, for the update test: the same game, with other bytes in every
// file of its page and engine. With RELAYS set, it also makes the site for the tests of live play.
// Usage: node next-site.js SITE NEXT_SITE
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { extname, join } from "node:path";

/** @type {Record<string, string>} Endings that change nothing: a comment, and a custom section. */
const PADDING = { ".js": "\n// next\n", ".wasm": "\x00\x05\x04next" };

const [site, next] = process.argv.slice(2);
fs.rmSync(next, { recursive: true, force: true });
fs.cpSync(site, next, { recursive: true });

for (const path of fs.readdirSync(next, { recursive: true, encoding: "utf8" })) {
  const padding = /^(page|engine)-/.test(path) && PADDING[extname(path)];
  if (padding) fs.appendFileSync(join(next, path), padding);
}

// Undoes the seal, so that it can be made again.
const [, version] = fs.readFileSync(join(next, "sw.js"), "utf8").match(/"version":"(\w+)"/) ?? [];
let html = fs
  .readFileSync(join(next, "index.html"), "utf8")
  .replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, "")
  .replace(
    /(name="?oware-relays"?) content="[^"]*"|content="[^"]*" (name="?oware-relays"?)/,
    "$1$2 content=RELAY_LIST",
  )
  .replace(version, "BUILD_VERSION");
for (const folder of fs.readdirSync(next).filter((name) => /-[0-9a-f]{10}$/.test(name))) {
  const [name] = folder.split("-");
  fs.renameSync(join(next, folder), join(next, name));
  html = html.replaceAll(folder, `${name.toUpperCase()}_FOLDER`);
}
fs.writeFileSync(join(next, "index.html"), html);
const env = { TRUNK_STAGING_DIR: next, RELAYS: process.env.RELAYS };
execFileSync(process.execPath, ["scripts/seal-site.js"], { env });

// Names the site's folders after their contents, so that no page can meet another build's files,
// then writes the Content-Security-Policy and the service worker. Part of Trunk's last hook.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { transformSync } from "esbuild";

const site = process.env.TRUNK_STAGING_DIR ?? "";
const isDev = process.env.TRUNK_PROFILE === "debug";
// The system keeps its own copy of an installed app's icon.
const OFFLINE = ["manifest.webmanifest", "icons/icon.svg"];
const relays = (process.env.RELAYS ?? readFileSync("site/relays.txt", "utf8"))
  .split(/[\s,]+/)
  .filter(Boolean);
for (const relay of relays.filter((it) => !/^wss?:\/\/[\w.-]+(:\d+)?(\/[\w./-]*)?$/.test(it))) {
  console.error(`RELAYS has "${relay}". Give addresses such as wss://relay.example.org`);
  process.exit(1);
}

/**
 * @param {string | Buffer} content
 * @param {"hex" | "base64"} encoding
 * @returns {string}
 */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/**
 * @param {string} path
 * @returns {string}
 */
const digest = (path) => sha256(readFileSync(join(site, path)), "base64");

/**
 * @param {string} folder
 * @returns {string[]} Its files, as paths within the site.
 */
function filesIn(folder) {
  const names = readdirSync(join(site, folder), { recursive: true, encoding: "utf8" }).sort();
  const paths = names.map((name) => `${folder}/${name}`);
  return paths.filter((path) => statSync(join(site, path)).isFile());
}

/**
 * @param {string} html
 * @returns {string} A policy that allows the site's own files, its inline code and its relays.
 */
function policy(html) {
  /** @type {(tag: string) => string} */
  const inline = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))]
      .map(([, code]) => `'sha256-${sha256(code, "base64")}'`)
      .join(" ");
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${inline("script")}`,
    `style-src 'self' ${inline("style")}`,
    ["connect-src 'self'", ...relays].join(" "),
    ...["font", "img", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @type {Record<string, Record<string, string>>} The empty board needs these before any file. */
const startWords = {};
for (const path of filesIn("words").filter((it) => !it.endsWith(".first.json"))) {
  const entries = Object.entries(JSON.parse(readFileSync(join(site, path), "utf8")));
  const early = entries.filter(([key]) => key.startsWith("start."));
  startWords[basename(path, ".json")] = Object.fromEntries(
    early.map(([key, text]) => [key.replace("start.", ""), text]),
  );
}

let html = readFileSync(join(site, "index.html"), "utf8")
  .replace("START_WORDS", () => JSON.stringify(startWords))
  // Every download waits for this script, so it should come in the page's first packets.
  .replace(/(?<=<script>).*?(?=<\/script>)/s, (code) =>
    isDev ? code : transformSync(code, { minify: true, charset: "utf8", target: "es2021" }).code,
  )
  .replace(/"?RELAY_LIST"?/, `"${relays.join(" ")}"`)
  .replace(/<\/style>\s*<style>/g, "")
  .replace(/<template id="?screens"?>\s*<style>(.*?)<\/style>\s*<\/template>/s, (_, styles) => {
    writeFileSync(join(site, "page/screens.css"), styles);
    return '<link id="screens-styles" rel="stylesheet">';
  })
  // Link previews want a whole address, which only the host knows.
  .replace("SITE_URL/", () => process.env.SITE_URL?.replace(/\/?$/, "/") ?? "");
const paths = [...OFFLINE];
for (const name of ["art", "engine", "page", "words"]) {
  const contents = filesIn(name).map((path) => path + digest(path));
  const folder = `${name}-${sha256(contents.join(), "hex").slice(0, 10)}`;
  renameSync(join(site, name), join(site, folder));
  html = html.replaceAll(`${name.toUpperCase()}_FOLDER`, folder);
  // Live play is of no use offline, and is not downloaded until it is wanted.
  paths.push(...filesIn(folder).filter((path) => !/(-OFL\.txt|\/live\.js)$/.test(path)));
}

const files = Object.fromEntries(paths.map((path) => [path, digest(path)]));
const scripts = ["crates/worker/variant.js", "site/service-worker.js"];
const code = scripts.map((path) => readFileSync(path, "utf8")).join("\n");
const version = sha256(html + JSON.stringify(files) + code, "hex").slice(0, 16);
const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(html)}">`;
html = html.replace("BUILD_VERSION", version);
// Trunk fills in its reloading script as it serves the page, so no policy could name that script.
if (!isDev) html = html.replace(/<meta charset[^>]*>/, `$&${meta}`);
writeFileSync(join(site, "index.html"), html);
const worker = `const BUILD = ${JSON.stringify({ version, files })};\n${code}`;
// A worker that keeps nothing lets every reload show the latest save.
writeFileSync(join(site, "sw.js"), isDev ? "skipWaiting();" : worker);

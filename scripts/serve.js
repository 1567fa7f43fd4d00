// A static file server for `make play` and the browser tests.
// Usage: node serve.js FOLDER PORT [SUB_PATH]
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

const [folder = "dist", firstPort = "8080", base = "/"] = process.argv.slice(2);
let port = Number(firstPort);

const server = createServer(async (request, response) => {
  try {
    // Parsing resolves every "..", so the path cannot leave the folder.
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (!pathname.startsWith(base)) throw new Error("outside the site");
    const file = join(folder, pathname.slice(base.length) || "index.html");
    const body = await readFile(file);
    const gzip = request.headers["accept-encoding"]?.includes("gzip");
    response.writeHead(200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Cache-Control": "no-cache",
      ...(gzip && { "Content-Encoding": "gzip" }),
    });
    response.end(gzip ? gzipSync(body) : body);
  } catch {
    response.writeHead(404).end("Not found");
  }
});

server.on("listening", () => console.log(`Oware is ready at http://localhost:${port}${base}`));
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE") throw error;
  // Saves belong to an address, so say why this one is new.
  console.log(`Port ${port} is taken. Games saved there will not show on the next port.`);
  server.listen(++port, "127.0.0.1");
});
server.listen(port, "127.0.0.1");

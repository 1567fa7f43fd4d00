import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { test as base } from "./support";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const LATENCY_MILLIS = 150;
const BYTES_A_MILLI = 200;
const PACKET = 4_000;
const sleep = (millis: number) => new Promise((resolve) => setTimeout(resolve, millis));

/** A host at its plainest: no cache headers, no type for wasm, and a sub-path. */
export class Host {
  folder = "dist";
  missing = /^$/;
  /** Requests whose connection is cut, this many times in all. */
  drop = { pattern: /^$/, times: 0 };
  /** What a request for the bare folder gets. */
  bareFolder: "page" | "redirect" | "missing" = "page";
  /** Shares 1.6 Mbit/s among all requests, with 150 ms of latency. Unlike the browser's own
   * throttle, this also holds back workers. */
  slow = false;
  /** Every file sent so far, and its gzipped size. */
  readonly sent: [string, number][] = [];
  private readonly gzipped = new Map<string, Buffer>();
  private freeAt = 0;

  readonly server = createServer(async (request, response) => {
    const asked = request.url.split("?")[0].replace(/^\/oware(\/|$)/, "");
    if (!asked && this.bareFolder !== "page") {
      const status = this.bareFolder === "redirect" ? 302 : 404;
      return response.writeHead(status, { Location: "/oware/index.html" }).end();
    }
    if (this.drop.pattern.test(asked) && this.drop.times-- > 0) return response.destroy();
    const path = asked || "index.html";
    const body = this.read(path);
    if (!body) return response.writeHead(404).end();
    this.sent.push([path, body.length]);
    if (this.slow) await sleep(LATENCY_MILLIS);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" });
    for (let start = 0; start < body.length; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      this.freeAt = Math.max(this.freeAt, performance.now()) + packet.length / BYTES_A_MILLI;
      if (this.slow) await sleep(this.freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  });

  static async start() {
    const host = new Host();
    await new Promise<void>((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    return host;
  }

  get url() {
    return `http://localhost:${(this.server.address() as AddressInfo).port}/oware/`;
  }

  bytes(pattern = /./) {
    return this.sent.reduce((sum, [path, size]) => sum + (pattern.test(path) ? size : 0), 0);
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  private read(path: string) {
    const file = join(this.folder, path);
    try {
      if (!this.gzipped.has(file)) this.gzipped.set(file, gzipSync(readFileSync(file)));
    } catch {}
    return this.missing.test(path) ? undefined : this.gzipped.get(file);
  }
}

export async function keptForOffline(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

export const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },
  serviceWorkers: "allow",
  baseURL: ({ host }, use) => use(host.url),
});

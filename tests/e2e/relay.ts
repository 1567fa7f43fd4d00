// Real relays on loopback, and a copy of the site that is built for them.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Page } from "@playwright/test";
import { test as base, type Host } from "./host";
import { expect, INSTANT, Oware, PHONE } from "./support";

const RELAY = `
import asyncio, sys
from nostr_sdk import LocalRelayBuilder, RateLimit

async def main():
    limit = RateLimit(max_reqs=100, notes_per_minute=10_000)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(int(sys.argv[1])).rate_limit(limit).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)

asyncio.run(main())
`;

/** It forgets everything when it stops. */
export class Relay {
  private process: ChildProcess;
  private port = 0;

  get url() {
    return `ws://127.0.0.1:${this.port}`;
  }

  async start() {
    if (!this.port) {
      const finder = createServer().listen(0, "127.0.0.1");
      await once(finder, "listening");
      this.port = (finder.address() as AddressInfo).port;
      await once(finder.close(), "close");
    }
    this.process = spawn("python3", ["-c", RELAY, `${this.port}`], {
      env: { ...process.env, PYTHONPATH: ".tools/relay" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    await once(this.process.stdout, "data");
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** Has a host serve the site as `RELAYS=… make dist` would build it. */
export function buildFor(host: Host, relays: Relay[]) {
  host.folder = test.info().outputPath("site");
  const env = { ...process.env, RELAYS: relays.map((it) => it.url).join(" ") };
  execFileSync(process.execPath, ["scripts/next-site.js", "dist", host.folder], { env });
}

/** A phone with a store of its own. It keeps all that its sockets send. */
export class Phone extends Oware {
  readonly sockets: string[] = [];
  readonly sent: string[] = [];

  constructor(page: Page) {
    super(page);
    page.on("websocket", (socket) => {
      this.sockets.push(socket.url());
      socket.on("framesent", ({ payload }) => this.sent.push(`${payload}`));
    });
  }

  async link() {
    return new URL(await this.page.locator("dialog [data-link]").getAttribute("data-link")).hash;
  }

  async sow(letter: string) {
    await this.phase("your-turn");
    await this.house(letter).dispatchEvent("click");
  }

  async fromMenu(name: string) {
    await this.action("menu").click();
    await this.action(name).click();
  }

  async expectMoves(moves: string) {
    await expect(this.board).toHaveAttribute("data-moves", moves);
  }
}

type Fixtures = {
  relays: Relay[];
  phone: (hash: string, saves?: Record<string, unknown>) => Promise<Phone>;
  /** An inviter and a guest, at the board. */
  pair: (saves?: Record<string, unknown>) => Promise<[Phone, Phone, string]>;
};

export const test = base.extend<Fixtures>({
  relays: async ({ host }, use) => {
    const relays = [new Relay(), new Relay()];
    await Promise.all(relays.map((it) => it.start()));
    buildFor(host, relays);
    await use(relays);
    await Promise.all(relays.map((it) => it.stop()));
  },
  phone: async ({ browser, host, relays: _ }, use) => {
    const [pages, errors] = [[], []];
    await use(async (hash, saves = INSTANT) => {
      const context = await browser.newContext({
        ...PHONE,
        baseURL: host.url,
        serviceWorkers: "block",
      });
      const page = await context.newPage();
      pages.push(page);
      page.on("pageerror", (error) => errors.push(error.message));
      await page.addInitScript(() =>
        Object.assign(navigator.storage, { persist: async () => true }),
      );
      const phone = new Phone(page);
      await phone.open(hash, saves);
      return phone;
    });
    await Promise.all(pages.map((it) => it.context().close()));
    expect(errors).toEqual([]);
  },
  pair: ({ phone }, use) =>
    use(async (saves) => {
      const south = await phone("#/live/new", saves);
      await south.action("go-live").click();
      const link = await south.link();
      const north = await phone(link, saves);
      await north.action("join").click();
      await expect(south.page.getByRole("dialog")).toHaveCount(0);
      return [south, north, link];
    }),
});

import { execFileSync } from "node:child_process";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { askWorker } from "./engine";

export { expect };
export const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
/** South wins at once with F. */
export const F_WINS = "0-3-0-1-0-6-0-0-0-0-1-2-21-14-S";
export const LOST = "FbBfBeDeAfAaAbFcBeEdEeDbBcDfEaDcCfDaFd";
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
/** A player who knows the game, and does not wait for the seeds. */
export const INSTANT = {
  settings: { pace: "instant", remarks: false },
  lessons: { offered: true },
};

export function cli(args: string[], input = "") {
  return execFileSync("target/release/oware", args, { input, encoding: "utf8" }).trim();
}

/** A saved game. It is in the first format, so every test passes through the migration. */
export function game(start: string, moves = "", rung: number | null = 1) {
  return { rung, seed: 7, timeline: { start, moves, undone: "" }, used_undo: false, hinted: [] };
}

/** A saved rated game against Ata, which the player wins with F. */
export const RATED = JSON.stringify({
  version: 2,
  data: {
    ...game("0-3-0-0-1-5-1-0-0-0-1-2-21-14-S", "Ea"),
    venue: "equal",
    players: [{ here: "" }, { computer: "rating-600" }],
    is_rated: true,
  },
});

/** A saved list of finished games. */
export function history(count: number, firstSeed = 0) {
  const games = Array.from({ length: count }, (_, index) => {
    return {
      seed: firstSeed + index,
      day: 20_000 + (index % 800),
      mode: "campaign",
      rung: 1,
      start: START,
      moves: LOST,
    };
  });
  return { games };
}

/** Clears the errors that the browser logs for requests which a test broke on purpose. */
export function excuseFailedRequests(errors: string[]) {
  const unexpected = errors
    .splice(0)
    .filter((error) => !/Failed to (load|fetch)|fetching the script|404|WebAssembly/.test(error));
  expect(unexpected).toEqual([]);
}

/** The app as a player meets it. */
export class Oware {
  constructor(readonly page: Page) {}

  /** Opens the site with these saves, which a reload does not put back. Text is stored as it is. */
  async open(hash = "", saves: Record<string, unknown> = {}) {
    await this.page.addInitScript((saves) => {
      // Seeded, so that every run plays the same games.
      let roll = 1;
      Math.random = () => (roll++ * 0.618034) % 1;
      if (Object.keys(saves).length === 0 || localStorage.getItem("seeded")) return;
      localStorage.setItem("seeded", "yes");
      for (const [key, data] of Object.entries(saves)) {
        const text = typeof data === "string" ? data : JSON.stringify({ version: 1, data });
        localStorage.setItem(`oware.${key}`, text);
      }
    }, saves);
    await this.page.goto(`./${hash}`);
    await this.started();
  }

  async started() {
    await expect(this.page.locator(".splash")).toHaveCount(0);
  }

  /** Another tab on the same store. */
  async newTab(hash = "") {
    const tab = new Oware(await this.page.context().newPage());
    await tab.page.goto(`./${hash}`);
    await tab.started();
    return tab;
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  get board() {
    return this.page.locator("[data-phase]");
  }

  get status() {
    return this.page.locator(".status");
  }

  get recap() {
    return this.page.getByRole("region", { name: "Recap" });
  }

  house(letter: string) {
    return this.page.locator(`[data-house=${letter}]`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  /** A control by its name in any language: the dialog's, if one is open. */
  action(name: string) {
    return this.page.locator(`[data-action=${name}]:visible`).last();
  }

  /** Visits each screen and dialog. `check` is told which it is looking at. */
  async walk(screens: [string, string, ...string[][]][], check: (place: string) => Promise<void>) {
    for (const [hash, ready, ...dialogs] of screens) {
      await this.page.goto(`./#/${hash}`);
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
      await expect(this.page.locator(`main ${ready}`).first()).toBeVisible();
      await check(hash);
      for (const actions of dialogs) {
        for (const name of actions) await this.action(name).dispatchEvent("click");
        await check(`${hash}, ${actions}`);
        await this.page.keyboard.press("Escape");
        // A dialog tells the page that it has closed only at the next frame.
        await this.page.evaluate(() => new Promise(requestAnimationFrame));
      }
    }
  }

  async moves() {
    return (await this.board.getAttribute("data-moves")) ?? "";
  }

  /** Looks every frame. Thinking can pass between two frames, unless the engine is held. */
  async phase(...phases: string[]) {
    const found = await this.page.waitForFunction((phases) => {
      const phase = document.querySelector<HTMLElement>("[data-phase]")?.dataset.phase;
      return phases.includes(phase) && phase;
    }, phases);
    return found.jsonValue();
  }

  /** Waits for a person's turn. False means that the game is over. */
  async turn() {
    return (await this.phase("your-turn", "over")) === "your-turn";
  }

  async play(letters: string) {
    for (const letter of letters) {
      await this.turn();
      await this.house(letter).click();
    }
    await this.turn();
  }

  /** What a rung would play here, in a game from the usual start. */
  async advice(rung = 11) {
    const moves = await this.moves();
    const start = /^[a-f]/.test(moves) ? START.replace("S", "N") : START;
    const script = `position fen ${start} moves ${moves}\ngo\n`;
    return cli(["uci", "--opponent", `${rung}`], script).slice(-1);
  }

  async playOut(press = (letter: string) => this.house(letter).click()) {
    test.slow();
    while (await this.turn()) {
      const before = await this.moves();
      await press(await this.advice());
      await expect(this.board).not.toHaveAttribute("data-moves", before);
    }
  }

  /** The right move in the daily puzzle. */
  async puzzleMove() {
    await this.turn();
    const { challenge, game } = JSON.parse(await this.stored("puzzles")).data.tries.at(-1).attempt;
    const [{ answer }] = await askWorker(this.page, [{ Solve: [challenge.puzzle, game] }]);
    return answer.Line.moves[0];
  }

  async solvePuzzle() {
    await expect(this.button("Solution")).toBeVisible();
    while (await this.turn()) await this.play(await this.puzzleMove());
    await expect(this.status).toContainText("Solved!");
  }

  async newGame() {
    await this.button("Menu").click();
    await this.button("New game").click();
    await this.button("Give up").click();
  }

  stored(key: string) {
    return this.page.evaluate((key) => localStorage.getItem(`oware.${key}`), key);
  }

  /** The finished games in the store. */
  storedGames() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => /^oware\.game/.test(key))
        .flatMap((key) => JSON.parse(localStorage[key]).data.games),
    );
  }

  /** Two taps on one spot, whatever has come to be under the second. */
  async doubleTap(target: Locator, gap = 150) {
    await target.click({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
    await this.page.waitForTimeout(gap);
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  async expectNoScrolling() {
    const overflow = await this.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [scrollWidth - innerWidth, scrollHeight - innerHeight];
    });
    expect(overflow).toEqual([0, 0]);
  }

  /** With one of the engine's files blocked, a move is reported, and answered once it is not. */
  async expectEngineToRecover() {
    await this.house("C").click();
    await expect(this.alert).toContainText("The computer could not start");
    await this.page.context().unrouteAll();
    await this.turn();
    await expect(this.alert).toBeEmpty();
  }

  /** Keeps the engine from hearing anything. Returns the way to let it go. */
  async holdEngine() {
    await this.page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      const released = new Promise((resolve) => addEventListener("release-engine", resolve));
      Worker.prototype.postMessage = function (message) {
        released.then(() => post.call(this, message));
      };
    });
    return () => this.page.evaluate(() => dispatchEvent(new Event("release-engine")));
  }

  /** Holds back the engine's replies, as a slow phone would. */
  async slowEngine(millis: number) {
    await this.page.addInitScript((millis) => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        setTimeout(() => post.call(this, message), millis);
      };
    }, millis);
  }
}

/** Any console error fails the test that caused it, as does a request to another site. */
export const test = base.extend<{ oware: Oware; errors: string[] }>({
  errors: async ({ context }, use) => {
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/localhost:/.test(request.url())) errors.push(request.url());
    });
    await use(errors);
    expect(errors).toEqual([]);
  },
  oware: async ({ page, errors: _ }, use) => {
    // A new profile is refused, and the advice that follows would lie over the controls.
    await page.context().addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => !("isRefused" in window);
    });
    await use(new Oware(page));
  },
});

// What the page asks of the device: its store, screen, history, share sheet, downloads and keys.
import { expect, F_WINS, game, INSTANT, PHONE, START, test } from "./support";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a browser that will not keep the saves is met with one offer", async ({ oware, page }) => {
  await page.addInitScript(() => Object.assign(window, { isRefused: true }));
  await oware.open("", { campaign: game(F_WINS), practice: game(F_WINS), ...INSTANT });
  await expect(oware.alert).toBeEmpty();
  await oware.play("F");
  await oware.action("keep-safe").click();
  await expect(page.locator("main")).toContainText("Add to Home Screen");
  await page.goto("./#/practice");
  await page.reload();
  await oware.play("F");
  await expect(oware.recap).toBeVisible();
  await expect(oware.alert).toBeEmpty();
});

test("the screen stays lit while a timed game is under way", async ({ oware, page }) => {
  await page.addInitScript(() => {
    const held = Object.assign(window, { locks: 0 });
    navigator.wakeLock.request = async () => {
      held.locks++;
      return { release: () => held.locks-- } as never;
    };
  });
  const sheet = { clock: [[15, 5], [900_000, 900_000], []] };
  await oware.open("#/two-players", { "two-players": { ...game(START, "", null), sheet } });
  await oware.play("F");
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await page.goto("./#/opponents/two-players");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
  await oware.action("clock-own").check();
  await expect(oware.action("clock-minutes")).toHaveAttribute("inputmode", "numeric");
});

test("analysis leaves the history alone, and shares no tracker", async ({ oware, page }) => {
  await page.addInitScript(() => {
    const [replace, written] = [history.replaceState, []];
    history.replaceState = (...args) => {
      if (args[2]) written.push(args[2]);
      replace.apply(history, args);
    };
    Object.assign(window, { written });
  });
  await oware.open("?fbclid=X#/analysis?moves=FbBfBeDeAf", INSTANT);
  await oware.turn();
  await page.evaluate(() => {
    const back = document.querySelector<HTMLElement>("[data-action=back]");
    return [...Array(6)].reduce((last) => last.then(() => back.click()), Promise.resolve());
  });
  await expect(page).toHaveURL(/ply=4$/);
  expect(await page.evaluate("written")).toHaveLength(1);
  await oware.action("edit-move").click();
  await oware.action("comment").fill("Private. ".repeat(200));
  await oware.action("done").click();
  await expect(page).toHaveURL(/ply=4&study=\d+&game=0$/);
  await oware.action("share").click();
  const link = await page.locator("[data-link]").getAttribute("data-link");
  expect(link).toMatch(/\/oware\/#\/analysis\?moves=\w+&ply=4&tree=/);
  await expect(page.getByRole("dialog")).toContainText("some messengers will cut it");
  await page.goto("./#/games");
  await page.locator(".studies .tile").click();
  await expect(page.locator(".tree")).toContainText("Private.");
});

test("Back loses no position that is half set up", async ({ oware, page }) => {
  await oware.open("#/games");
  await oware.action("analysis").click();
  await oware.action("set-up").click();
  await oware.action("clear").click();
  await page.goBack();
  await oware.action("analysis").click();
  await expect(page.getByRole("dialog")).toContainText("has 0 seeds");
  await oware.action("close").click();
  await oware.action("set-up").click();
  await expect(oware.action("analyse")).toBeEnabled();
});

test("a download names its type", async ({ oware, page }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob: Blob) =>
      Object.assign(window, { type: blob.type }) && create(blob);
  });
  await oware.open("#/backup");
  await oware.action("save-backup").click();
  expect(await page.evaluate("type")).toBe("application/json");
});

test.describe("on Windows", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0" });

  test("Send copies the link, and does not trust the share sheet", async ({ oware, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
    await oware.open("#/friend/new", INSTANT);
    await oware.house("C").click();
    await oware.action("send").click();
    await expect(page.locator(".who")).toContainText("Link copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with previews off, a slow tap plays", async ({ oware, page }) => {
    await oware.open("", { settings: { previews: false } });
    const { x, y } = await oware.house("C").boundingBox();
    const browser = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + 20, y: y + 20 }];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForTimeout(450);
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(oware.board).toHaveAttribute("data-moves", /^C/);
  });
});

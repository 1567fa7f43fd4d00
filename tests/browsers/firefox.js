// Puppeteer speaks WebDriver BiDi to Firefox, which needs no driver program.
import { execSync } from "node:child_process";
import { launch } from "puppeteer-core";

/** @returns {Promise<import("./browser.js").Browser>} */
export async function firefox() {
  const find = 'command -v "$FIREFOX" || command -v firefox-esr || command -v firefox';
  const executablePath = execSync(find, { encoding: "utf8" }).trim();
  const browser = await launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: async (script, text) => page.evaluate(script, text),
    click: (selector) => page.click(selector),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

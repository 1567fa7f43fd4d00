// Selenium drives WebKitGTK's MiniBrowser, which needs a display.
import { Builder, By } from "selenium-webdriver";
import remote from "selenium-webdriver/remote/index.js";

/** @returns {Promise<import("./browser.js").Browser>} */
export async function webkit() {
  const port = Number(process.env.TEST_PORT ?? 8742) + 1;
  const service = new remote.DriverService("WebKitWebDriver", {
    port,
    args: [`--port=${port}`],
    loopback: true,
  });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (script, text) => driver.executeScript(script, text ?? null),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    async resize(width, height) {
      /** @type {number} */
      const toolbar = await driver.executeScript(() => outerHeight - innerHeight);
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
    },
    screenshot: () => driver.takeScreenshot(),
    close: () => driver.quit().finally(() => service.kill()),
  };
}

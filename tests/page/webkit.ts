// A person at the page in WebKit, which speaks WebDriver where the other browsers speak Playwright.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { Builder, By, Key, until as comes } from "selenium-webdriver";
import { toZ85 } from "../../page/player/z85.ts";
import { startDisplay } from "../players/native.ts";
import { until } from "../players/turns.ts";
import { programPath } from "../players/web.ts";
import { FILE, TAUGHT, Visitor } from "./visitor.ts";

const WAIT_MS = 10_000;
const KEYS = { Enter: Key.RETURN, Escape: Key.ESCAPE };

/** With no options, the driver starts the MiniBrowser of its own package. */
async function connect(address) {
  await until(() => fetch(`${address}/status`).catch(() => undefined), "WebKit's driver");
  return new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
}

async function startWebKit(test) {
  const program = programPath("WebKitWebDriver", "WEBKIT_DRIVER");
  const display = await startDisplay();
  const home = mkdtempSync(join(tmpdir(), "swapper-"));
  const port = await getPort({ host: "127.0.0.1" });
  const server = spawn(program, ["--host=127.0.0.1", `--port=${port}`], {
    env: { ...display.env, HOME: home },
    stdio: "ignore",
  });
  const exit = once(server, "exit");
  const driver = connect(`http://127.0.0.1:${port}`);
  test.after(async () => {
    await driver
      .then((started) => started.quit())
      .finally(() => server.kill())
      .finally(display.stop);
    await exit;
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  return driver;
}

/** As much of a Playwright page as a `Visitor` plays with. */
function asPage(driver) {
  const act = () => driver.actions({ async: true });
  const point = (x, y) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  const evaluate = (source) => driver.executeScript("return (0, eval)(arguments[0])", source);
  return {
    on: () => undefined,
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate,
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    keyboard: {
      press: (key) =>
        act()
          .sendKeys(KEYS[key] ?? key)
          .perform(),
      type: (text) => act().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    },
    mouse: {
      move: (x, y) => act().move(point(x, y)).perform(),
      down: () => act().press().perform(),
      up: () => act().release().perform(),
      click: (x, y) => driver.actions().move(point(x, y)).click().perform(),
    },
  };
}

class WebKitVisitor extends Visitor {
  constructor(driver) {
    super(asPage(driver));
    this.driver = driver;
  }

  element(xpath) {
    const find = () => this.driver.wait(comes.elementLocated(By.xpath(xpath)), WAIT_MS);
    return {
      waitFor: find,
      click: async () => (await find()).click(),
      isVisible: async () => (await this.driver.findElements(By.xpath(xpath))).length > 0,
      innerText: async () => (await find()).getText(),
    };
  }

  button(name) {
    return this.element(`//button[@aria-label="${name}" or text()="${name}"]`);
  }

  get sheet() {
    return this.element("//dialog[@open]");
  }

  reads(text) {
    return until(async () => (await this.sheet.innerText()).includes(text), `"${text}"`);
  }
}

export async function visitInWebKit(test, { disk = TAUGHT, address = FILE, hash = "" } = {}) {
  const visitor = new WebKitVisitor(await startWebKit(test));
  // Not left at once: WebKit would freeze the page for Back with its storage half open.
  await visitor.open(address);
  await visitor.page.evaluate(
    `localStorage.setItem("swapper-disk", ${JSON.stringify(toZ85(disk))})`,
  );
  await visitor.page.goto("about:blank");
  return visitor.open(address + hash);
}

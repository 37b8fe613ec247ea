// A person at the page in WebKit, which speaks WebDriver where the other browsers speak Playwright.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import getPort from "get-port";
import { Builder, By, Key, until as comes } from "selenium-webdriver";
import { toZ85 } from "../../page/host/z85.ts";
import { PAGE } from "../../tools/lib/paths.ts";
import { CLOCK_SCRIPT } from "../browser/clock.ts";
import { collectErrorsBy } from "../browser/errors.ts";
import { startDisplay } from "../players/native.ts";
import { until } from "../players/turns.ts";
import { programPath } from "../players/web.ts";
import { blankBeside, TAUGHT, Visitor } from "./visitor.ts";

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
    // With a session bus it would start a desktop's helpers, which outlive it in its home.
    env: { ...display.env, HOME: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" },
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
  const page = {
    // It has one tab, whose date starts again at each load.
    context: () => ({ pages: () => [page], addInitScript: () => undefined }),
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
  return page;
}

class WebKitVisitor extends Visitor {
  constructor(driver) {
    super(asPage(driver));
    this.driver = driver;
  }

  element(xpath) {
    const find = () => this.driver.wait(comes.elementLocated(By.xpath(xpath)), WAIT_MS);
    return {
      toString: () => xpath,
      click: async () => (await find()).click(),
      isVisible: async () => (await this.driver.findElements(By.xpath(xpath))).length > 0,
      innerText: async () => (await find()).getText(),
    };
  }

  button(name) {
    return this.element(`//button[@aria-label="${name}" or .="${name}"]`);
  }

  get sheet() {
    return this.element("//dialog[@open]");
  }

  reads(text) {
    const { sheet } = this;
    const hasText = async () =>
      (await sheet.isVisible()) && (await sheet.innerText()).includes(text);
    return this.until(hasText, `"${text}"`);
  }
}

/** WebDriver can't run a script before the page, so the page is given one. It notes errors across reloads. */
const NOTE_ERRORS = `for (const type of ["error", "unhandledrejection"])
  addEventListener(type, ({ message, reason }) => (name += (message ?? reason) + "\\n"));`;

/** In a copy of the offline file, or on a `site`. */
export async function visitInWebKit(test, { disk = TAUGHT, site, hash = "", realTime } = {}) {
  const script = `<script>${NOTE_ERRORS}${realTime ? "" : CLOCK_SCRIPT}</script>`;
  const withScript = (page) => `${page}`.replace("</title>", (end) => end + script);
  const driver = await startWebKit(test);
  collectErrorsBy(() => driver.executeScript("return name.match(/.+/g) ?? []"));
  const folder = mkdtempSync(join(tmpdir(), "swapper-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const [copy, blank] = ["swapper.html", "blank.html"].map((name) => join(folder, name));
  writeFileSync(copy, withScript(readFileSync(PAGE)));
  writeFileSync(blank, "");
  if (site) site.edit = (content, name) => (name === "index.html" ? withScript(content) : content);
  await driver.get(site ? blankBeside(site.address) : pathToFileURL(blank).href);
  await driver.executeScript('localStorage.setItem("swapper-disk", arguments[0])', toZ85(disk));
  return new WebKitVisitor(driver).open((site?.address ?? pathToFileURL(copy).href) + hash);
}

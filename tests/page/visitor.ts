// A person at the cart's own page, in Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { fromZ85, toZ85 } from "../../page/host/z85.ts";
import { pictureOf } from "../../tools/console/picture.ts";
import { inRoot, PAGE } from "../../tools/lib/paths.ts";
import { carryDate, passFrames, stopClock } from "../browser/clock.ts";
import { failOnPageErrors, pageErrors } from "../browser/errors.ts";
import { launch } from "../players/web.ts";
import { toDisk } from "../support/disk.ts";
import { cellCentre } from "../support/places.ts";
import { shows } from "../support/reading.ts";
import { savedGame, settingsSection } from "../support/records.ts";
import { pick } from "../support/situations.ts";

export const DESKTOP = { viewport: { width: 1100, height: 720 } };
export const FILE = pathToFileURL(PAGE).href;
export const TAUGHT = toDisk([settingsSection()]);
export const RUNTIME = 'document.querySelector("wasm4-app").runtime';

/** A page that runs nothing, and shares its storage with the one at that address. */
export const blankBeside = (address) =>
  address.startsWith("file:")
    ? pathToFileURL(inRoot("tests/browser/blank.html")).href
    : new URL("/blank.html", address).href;

/** For `before`. Backup then has more to say. */
export const asSafari = (page) =>
  page.addInitScript(
    'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })',
  );

/** As when another app comes in front, or goes away. */
export const setHidden = ({ page }, isHidden) =>
  page.evaluate(`{
    Object.defineProperty(document, "hidden", { value: ${isHidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }`);

const PATIENCE_MS = 15_000;
/** Between two looks at what is waited for. The real time is for what no clock drives, such as a worker. */
const POLL = { frames: 4, ms: 10 };

/**
 * Starts a browser for a file of tests, and returns a way for each to visit the page. Its clock stands still
 * until the visitor lets frames pass, unless the visit is in `realTime`. Any error in the page fails the test.
 */
export async function visits(flags) {
  const browser = await launch(flags);
  after(() => browser.close());
  failOnPageErrors();
  return async (test, options = {}) => {
    const { disk = TAUGHT, device = DESKTOP, address = FILE, hash = "" } = options;
    const { before, waits = true, realTime = false, waitUntil } = options;
    const context = await browser.newContext(device);
    test.after(() => context.close());
    context.on("weberror", (thrown) => pageErrors.push(thrown.error()));
    const page = await context.newPage();
    await page.goto(blankBeside(address));
    await page.evaluate((text) => localStorage.setItem("swapper-disk", text), toZ85(disk));
    if (!realTime) await stopClock(context);
    await before?.(page);
    const visitor = new Visitor(page);
    await page.goto(address + hash, { waitUntil });
    return waits ? visitor.ready() : visitor;
  };
}

export class Visitor {
  constructor(page) {
    this.page = page;
  }

  async open(address) {
    await carryDate(this.page);
    await this.page.goto(address);
    return this.ready();
  }

  async reload() {
    await carryDate(this.page);
    await this.page.reload();
    return this.ready();
  }

  /** Waits until the cart has drawn, and the guard of its first screen has run out. */
  async ready() {
    const hasDrawn = async () =>
      (await this.screen().catch(() => undefined))?.picture.shades.some(Boolean);
    await this.until(hasDrawn, "the cart");
    return this.frames(50);
  }

  /** They pass in all of this visitor's tabs. */
  async frames(count) {
    const tabs = this.page.context().pages();
    await Promise.all(tabs.map((tab) => passFrames(tab, count)));
    return this;
  }

  /** After a change of size, which the page hears of only when the browser paints. */
  async painted() {
    await this.page.evaluate("testClock.painted()");
    return this.frames(3);
  }

  /** Lets frames pass until `check` is met. */
  async until(check, what, patience = PATIENCE_MS) {
    for (const end = Date.now() + patience; !(await check()); await sleep(POLL.ms)) {
      assert.ok(Date.now() < end, `gave up waiting for ${what}`);
      await this.frames(POLL.frames);
    }
    return this;
  }

  finds(locator, patience) {
    return this.until(() => locator.isVisible(), String(locator), patience);
  }

  loses(locator) {
    return this.until(async () => !(await locator.isVisible()), `the end of ${locator}`);
  }

  /** Lets frames pass until a promise is settled. */
  async awaits(promise) {
    let isSettled = false;
    const settle = () => (isSettled = true);
    promise.then(settle, settle);
    await this.until(() => isSettled, "a promise", 4 * PATIENCE_MS);
    return promise;
  }

  async newTab(address = this.page.url()) {
    await carryDate(this.page);
    return new Visitor(await this.page.context().newPage()).open(address);
  }

  /** Spoils the cart's memory, so that it traps. WASM-4 throws that on, and it is the one error allowed. */
  async crashCart() {
    await this.page.evaluate(`new Uint8Array(${RUNTIME}.memory.buffer).fill(0x7f, 6560)`);
    await this.reads("The game has stopped");
    await this.until(() => pageErrors.length > 0, "the trap");
    assert.deepEqual(
      pageErrors.splice(0).map(({ name }) => name),
      ["RuntimeError"],
    );
  }

  /** What the readers in `support/reading.ts` take. */
  async screen() {
    const text = await this.page.evaluate(
      `btoa(String.fromCharCode(...new Uint8Array(${RUNTIME}.memory.buffer, 0xa0, 6400)))`,
    );
    return { picture: pictureOf({ framebuffer: Buffer.from(text, "base64"), palette: [] }) };
  }

  async sees(text) {
    await this.until(async () => shows(await this.screen(), text), `"${text}" on the screen`);
  }

  /** The save in the browser's storage. */
  async disk() {
    return fromZ85((await this.page.evaluate('localStorage.getItem("swapper-disk")')) ?? "");
  }

  async saves(mode, expected) {
    const saved = async () => pick(savedGame(await this.disk(), mode) ?? {}, expected);
    await this.frames(POLL.frames);
    await this.until(
      async () => JSON.stringify(await saved()) === JSON.stringify(expected),
      "",
    ).catch(() => undefined);
    assert.deepEqual(await saved(), expected);
  }

  /** The keys all go down and up within a frame. The cart then has the time to take them. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames(2 * keys.length);
  }

  /** Keys that are held together for so many frames. */
  async hold(frames, ...keys) {
    for (const key of keys) await this.page.keyboard.down(key).then(() => this.frames(2));
    await this.frames(frames);
    for (const key of keys.toReversed())
      await this.page.keyboard.up(key).then(() => this.frames(2));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Of the calculator or the touch layout, whatever its small print says. */
  key(name) {
    return this.page.locator("#keys, #thumb").getByRole("button", { name: new RegExp(`^${name}`) });
  }

  /** Clicks each button in turn, after reading what it has to say. */
  async click(...names) {
    let wasOnSheet = false;
    for (const name of names) {
      await this.finds(this.button(name));
      const isOnSheet = await this.sheet.isVisible();
      if (isOnSheet || wasOnSheet) await this.frames(30);
      wasOnSheet = isOnSheet;
      await this.button(name).click();
      await this.frames(2);
    }
  }

  /** Of WASM-4's menu. */
  menuRow(name) {
    return this.page.locator("wasm4-menu-overlay").getByText(name);
  }

  /** Opens WASM-4's menu, and clicks each row in turn. */
  async chooseInMenu(...rows) {
    await this.click("MORE", "WASM-4 menu");
    for (const row of rows) {
      await (await this.frames(5)).finds(this.menuRow(row));
      await this.menuRow(row).click();
    }
    return this.frames(5);
  }

  /** Waits until a tab that was woken shows the game. */
  async isUncovered() {
    await this.loses(this.page.locator("#cover"));
    return this.frames(2);
  }

  get sheet() {
    return this.page.getByRole("dialog");
  }

  async reads(pattern) {
    await this.finds(this.sheet.locator(".display").getByText(pattern));
  }

  screenBox() {
    return this.page.evaluate(`${RUNTIME}.canvas.getBoundingClientRect().toJSON()`);
  }

  /** The colours that the browser shows on the screen. */
  async colours() {
    await this.painted();
    const { x, y, width: side } = await this.screenBox();
    const { data, width } = PNG.sync.read(await this.page.screenshot());
    const colours = new Set();
    for (let row = Math.ceil(y); row < Math.floor(y + side); row++)
      for (let column = Math.ceil(x); column < Math.floor(x + side); column++)
        colours.add(data.readUIntBE((row * width + column) * 4, 3));
    return [...colours].sort();
  }

  async onPage([x, y]) {
    const box = await this.screenBox();
    return { x: box.x + ((x + 0.5) * box.width) / 160, y: box.y + ((y + 0.5) * box.height) / 160 };
  }

  /** All within a frame. The cart then has the time to take it. */
  async dragMove(move, cellSize = 16) {
    const { mouse } = this.page;
    const [from, to] = await Promise.all(
      move.map((cell) => this.onPage(cellCentre(cell, cellSize))),
    );
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await mouse.up();
    await this.frames(4);
  }

  /** The fingers that are on the glass from now on. */
  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

// A person at the cart's own page, in Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { fromZ85, toZ85 } from "../../page/player/z85.ts";
import { pictureOf } from "../../tools/console/picture.ts";
import { PAGE } from "../../tools/lib/paths.ts";
import { until } from "../players/turns.ts";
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

/** Starts a browser for a file of tests, and returns a way for each to visit the page. */
export async function visits(flags) {
  const browser = await launch(flags);
  after(() => browser.close());
  return async (
    test,
    { disk = TAUGHT, device = DESKTOP, address = FILE, hash = "", before, waits = true } = {},
  ) => {
    const context = await browser.newContext(device);
    test.after(() => context.close());
    const page = await context.newPage();
    await page.goto(address);
    await page.evaluate((text) => localStorage.setItem("swapper-disk", text), toZ85(disk));
    await page.goto("about:blank");
    await before?.(page);
    const visitor = new Visitor(page);
    return waits ? visitor.open(address + hash) : page.goto(address + hash).then(() => visitor);
  };
}

export class Visitor {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error));
  }

  async open(address) {
    await this.page.goto(address);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  /** Waits until the cart has drawn, and the guard of its first screen has run out. */
  async ready() {
    await until(
      async () => (await this.screen().catch(() => undefined))?.picture.shades.some(Boolean),
      "the cart",
    );
    return this.frames(50);
  }

  async frames(count) {
    await this.page.evaluate(`(async () => {
      for (let left = ${count}; left > 0; left--) await new Promise(requestAnimationFrame);
    })()`);
    return this;
  }

  async newTab() {
    return new Visitor(await this.page.context().newPage()).open(this.page.url());
  }

  /** What the readers in `support/reading.ts` take. */
  async screen() {
    const text = await this.page.evaluate(
      `btoa(String.fromCharCode(...new Uint8Array(${RUNTIME}.memory.buffer, 0xa0, 6400)))`,
    );
    return { picture: pictureOf({ framebuffer: Buffer.from(text, "base64"), palette: [] }) };
  }

  async sees(text) {
    await until(async () => shows(await this.screen(), text), `"${text}" on the screen`);
  }

  /** The save in the browser's storage. */
  async disk() {
    return fromZ85((await this.page.evaluate('localStorage.getItem("swapper-disk")')) ?? "");
  }

  async saves(mode, expected) {
    const saved = async () => pick(savedGame(await this.disk(), mode) ?? {}, expected);
    await until(async () => JSON.stringify(await saved()) === JSON.stringify(expected), "").catch(
      () => undefined,
    );
    assert.deepEqual(await saved(), expected);
  }

  /** Each key goes down and up within a frame. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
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
    for (const name of names) {
      await this.button(name).waitFor();
      if (await this.sheet.isVisible()) await this.frames(30);
      await this.button(name).click();
    }
  }

  /** Of WASM-4's menu. */
  menuRow(name) {
    return this.page.locator("wasm4-menu-overlay").getByText(name);
  }

  /** Opens WASM-4's menu, and clicks each row in turn. */
  async chooseInMenu(...rows) {
    await this.click("MORE", "WASM-4 menu");
    for (const row of rows) await this.menuRow(row).click();
    return this.frames(5);
  }

  /** Waits until a tab that was woken shows the game. */
  async isUncovered() {
    await this.page.locator("#cover").waitFor({ state: "detached", timeout: 5000 });
    return this.frames(2);
  }

  get sheet() {
    return this.page.getByRole("dialog");
  }

  async reads(pattern) {
    await this.sheet.getByText(pattern).waitFor({ timeout: 5000 });
  }

  screenBox() {
    return this.page.evaluate(`${RUNTIME}.canvas.getBoundingClientRect().toJSON()`);
  }

  /** The colours that the browser shows on the screen. */
  async colours() {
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

  /** All within a frame, if the browser is quick enough. */
  async dragMove(move, cellSize = 16) {
    const { mouse } = this.page;
    const [from, to] = await Promise.all(
      move.map((cell) => this.onPage(cellCentre(cell, cellSize))),
    );
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await mouse.up();
  }

  /** The fingers that are on the glass from now on. */
  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

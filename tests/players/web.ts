// WASM-4's web player in Chromium, in its stock page, from file://.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Button } from "../../tools/console/console.ts";
import { manifest } from "../../tools/lib/manifest.ts";
import { inRoot, STOCK_PAGE } from "../../tools/lib/paths.ts";
import { passFrames, stopClock } from "../browser/clock.ts";
import { pageErrors } from "../browser/errors.ts";
import { until } from "./turns.ts";

const z85 = createRequire(import.meta.url)("wasm4/lib/utils/z85.js");

const KEY_NAMES = {
  [Button.X]: "x",
  [Button.Z]: "z",
  [Button.Left]: "ArrowLeft",
  [Button.Right]: "ArrowRight",
  [Button.Up]: "ArrowUp",
  [Button.Down]: "ArrowDown",
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** A program on the path, unless a variable of the environment names it. */
export function programPath(name, variable) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`install ${name}, or set ${variable} to its path`);
  return path;
}

export function launch(flags = []) {
  const executablePath = programPath("chromium", "CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-background-networking", ...flags] });
}

export class WebPlayer {
  /** Its clock stands still until frames are let pass, unless it is in `realTime`. */
  static async open(test, browser, options = {}) {
    const { disk = [], realTime, device = { viewport: { width: 480, height: 480 } } } = options;
    const context = await browser.newContext(device);
    test.after(() => context.close());
    context.on("weberror", (thrown) => pageErrors.push(thrown.error()));
    const player = new WebPlayer(await context.newPage());
    // Not in an init script: touching a file's storage that early can make Chromium lose it.
    await player.page.goto(pathToFileURL(inRoot("tests/browser/blank.html")).href);
    const padded = Uint8Array.from([...disk, ...Array(-disk.length & 3).fill(0)]);
    const store = ([key, value]) => localStorage.setItem(key, value);
    await player.page.evaluate(store, [`${manifest.diskPrefix}-disk`, z85.encode(padded)]);
    if (!realTime) await stopClock(context);
    await player.page.goto(pathToFileURL(STOCK_PAGE).href);
    await player.loaded();
    return player.frames(30);
  }

  constructor(page) {
    this.page = page;
  }

  async loaded() {
    const runtime = '(window.runtime = document.querySelector("wasm4-app")?.runtime)';
    await until(() => this.page.evaluate(`Boolean(${runtime}?.wasm)`), "the cart");
  }

  /** The player loses a press that is shorter than a frame, so input waits for frames, not time. */
  async frames(count) {
    await passFrames(this.page, count);
    return this;
  }

  wait = (ms) => this.frames(Math.ceil(ms * 0.06));

  async reload() {
    await this.page.reload();
    await this.loaded();
    await this.frames(30);
  }

  async disk() {
    return Uint8Array.from(
      await this.page.evaluate("[...new Uint8Array(runtime.diskBuffer, 0, runtime.diskSize)]"),
    );
  }

  async framebuffer() {
    return Uint8Array.from(
      await this.page.evaluate("[...new Uint8Array(runtime.memory.buffer, 0xa0, 6400)]"),
    );
  }

  async onPage([x, y]) {
    const canvas = await this.page.evaluate("runtime.canvas.getBoundingClientRect().toJSON()");
    return {
      x: canvas.x + ((x + 0.5) * canvas.width) / 160,
      y: canvas.y + ((y + 0.5) * canvas.height) / 160,
    };
  }

  /** Does each thing in turn, and lets the cart see it. */
  async slowly(...acts) {
    for (const act of acts) {
      await act();
      await this.frames(2);
    }
  }

  get keyboard() {
    const { keyboard } = this.page;
    return {
      wait: this.wait,
      press: (button) =>
        this.slowly(
          () => keyboard.down(KEY_NAMES[button]),
          () => keyboard.up(KEY_NAMES[button]),
        ),
    };
  }

  get mouse() {
    const { mouse } = this.page;
    const moveTo = (point) => async () => mouse.move(...Object.values(await this.onPage(point)));
    const drag = (from, to) =>
      this.slowly(
        moveTo(from),
        () => mouse.down(),
        moveTo(to),
        () => mouse.up(),
      );
    return { wait: this.wait, drag, click: (point) => drag(point, point) };
  }

  get touch() {
    const drag = async (from, to) => this.touchPage(await this.onPage(from), await this.onPage(to));
    return { wait: this.wait, drag, click: (point) => drag(point, point) };
  }

  async touchPage(from, to = from) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => () =>
      this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.slowly(send("touchStart", [from]), send("touchMove", [to]), send("touchEnd", []));
  }

  /** Powers on with a disk, and runs a frame for each recorded input. */
  async replay(disk, inputs) {
    await this.page.evaluate(`(async () => {
      const disk = ${JSON.stringify([...disk])};
      new Uint8Array(runtime.diskBuffer).set(disk);
      runtime.diskSize = disk.length;
      runtime.reset(true);
      await runtime.load(runtime.wasmBuffer);
      runtime.start();
      for (const [pad, x, y, down] of ${JSON.stringify(inputs)}) {
        runtime.setGamepad(0, pad);
        runtime.setMouse(x, y, down);
        runtime.update();
      }
    })()`);
  }
}

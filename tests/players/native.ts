// WASM-4's native player in a window under Xvfb, worked with xdotool.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Button } from "../../tools/console/console.ts";
import { nativePlayer } from "../../tools/launch/players.ts";
import { CART, NATIVE_PLAYERS } from "../../tools/lib/paths.ts";

const KEY_NAMES = Object.fromEntries(
  Object.entries(Button).map(([name, button]) => [
    button,
    name.length > 1 ? name : name.toLowerCase(),
  ]),
);
/** Long enough for the player to see a press, and short of the cart's key repeat. */
const HOLD_MS = 100;

export async function startDisplay() {
  const server = spawn(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const [number] = await once(server.stdout, "data");
  return {
    env: { ...process.env, DISPLAY: `:${number.toString().trim()}` },
    stop: () => server.kill(),
  };
}

/** Runs a command that opens the player's window, lets `play` at it, and quits with Escape. */
export async function inWindow(command, env, play) {
  const xdotool = (...words) =>
    execFileSync("xdotool", words.map(String), { env, encoding: "utf8", timeout: 20_000 });
  const slowly = async (...commands) => {
    for (const words of commands) {
      xdotool(...words);
      await sleep(HOLD_MS);
    }
  };
  // Over the window, the pointer would move the highlight.
  xdotool("mousemove", 799, 599);
  const player = spawn(command[0], command.slice(1), { env, stdio: "ignore" });
  const exit = once(player, "exit");
  try {
    const window = xdotool("search", "--sync", "--onlyvisible", "--name", "WASM-4|Swapper").trim();
    xdotool("windowfocus", "--sync", window);
    const scale =
      Number(/WIDTH=(\d+)/.exec(xdotool("getwindowgeometry", "--shell", window))[1]) / 160;
    const moveTo = (point) => [
      "mousemove",
      "--window",
      window,
      ...point.map((at) => Math.round((at + 0.5) * scale)),
    ];
    const drag = (from, to) => slowly(moveTo(from), ["mousedown", 1], moveTo(to), ["mouseup", 1]);
    const press = (button) => slowly(["keydown", KEY_NAMES[button]], ["keyup", KEY_NAMES[button]]);
    await sleep(900);
    await play({
      keyboard: { press, wait: sleep },
      mouse: { wait: sleep, drag, click: (point) => drag(point, point) },
    });
    await slowly(["keydown", "Escape"], ["keyup", "Escape"]);
    assert.deepEqual(await Promise.race([exit, sleep(5000, "still running", { ref: false })]), [
      0,
      null,
    ]);
  } finally {
    player.kill();
  }
}

/** One run of the cart from a disk, to the disk that it leaves. */
export async function runNatively(display, disk, play) {
  const folder = mkdtempSync(join(tmpdir(), "swapper-"));
  try {
    copyFileSync(CART, join(folder, "swapper.wasm"));
    writeFileSync(join(folder, "swapper.disk"), disk);
    await inWindow([nativePlayer(NATIVE_PLAYERS), join(folder, "swapper.wasm")], display.env, play);
    return readFileSync(join(folder, "swapper.disk"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../lib/command.ts";
import { DATA_FOLDER } from "./data-folder.ts";

const PLAYERS: Partial<Record<NodeJS.Platform, string>> = {
  linux: "wasm4-linux",
  darwin: "wasm4-mac",
  win32: "wasm4-windows.exe",
};

/** This system's, in a folder of WASM-4's players. `w4 run-native` would hide its exit status. */
export function nativePlayer(players: string): string {
  const name = PLAYERS[process.platform];
  if (!name) throw new Problem(`WASM-4 has no native player for ${process.platform}`);
  return join(players, name);
}

/**
 * The player keeps its disk beside the cart, so the cart is run from the user's data folder, where
 * no upgrade or clean build reaches.
 */
export function runNative(cart: string, players: string): void {
  if (process.platform === "linux" && !process.env.DISPLAY) {
    throw new Problem("the native player needs a display, and DISPLAY is not set");
  }
  const copy = join(DATA_FOLDER, "swapper.wasm");
  mkdirSync(DATA_FOLDER, { recursive: true });
  copyFileSync(cart, copy);
  console.log(
    `Quit with Escape, or close the window, to save to ${join(DATA_FOLDER, "swapper.disk")}`,
  );
  const { error, status, signal } = spawnSync(nativePlayer(players), [copy], { stdio: "inherit" });
  if (error) throw new Problem(`the native player could not be started: ${error.message}`);
  if (status !== 0) {
    throw new Problem(`the native player failed (${signal ?? status}); can it reach your display?`);
  }
}

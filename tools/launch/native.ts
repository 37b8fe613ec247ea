import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../lib/command.ts";
import { DATA_FOLDER } from "./data-folder.ts";
import { replaceFile } from "./files.ts";
import { Lock } from "./lock.ts";
import { checkWritable, keepLastGood } from "./save-file.ts";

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
export async function runNative(
  cart: string,
  players: string,
  folder = DATA_FOLDER,
): Promise<void> {
  if (process.platform === "linux" && !process.env.DISPLAY) {
    throw new Problem("the native player needs a display, and DISPLAY is not set");
  }
  const [copy, save] = [join(folder, "swapper.wasm"), join(folder, "swapper.disk")];
  const lock = lockFolder(folder);
  try {
    checkWritable(save);
    if (keepLastGood(save))
      console.log(`The save was cut short, so the last good one is back in ${save}`);
    replaceFile(copy, readFileSync(cart));
    console.log(`Quit with Escape, or close the window, to save to ${save}`);
    const failure = await play(nativePlayer(players), copy, lock);
    if (keepLastGood(save))
      throw new Problem(
        `this sitting could not be saved; the save from before it is back in ${save}`,
      );
    if (failure) throw new Problem(`the native player failed (${failure})`);
  } finally {
    lock.release();
  }
}

function lockFolder(folder: string): Lock {
  try {
    mkdirSync(folder, { recursive: true });
    return new Lock(join(folder, "swapper.lock"));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `${folder} can't be written (${(error as NodeJS.ErrnoException).code}), so nothing would be saved`,
    );
  }
}

/**
 * A signal would kill the player before it has saved, so it runs outside the terminal's session.
 * Returns what went wrong, if anything.
 */
async function play(program: string, cart: string, lock: Lock): Promise<string | undefined> {
  const log = `${cart}.log`;
  const output = openSync(log, "w");
  const player = spawn(program, [cart], { detached: true, stdio: ["ignore", output, output] });
  closeSync(output);
  if (player.pid !== undefined) lock.share(player.pid);
  process.stdout.on("error", () => undefined);
  process.on("SIGHUP", () => undefined);
  process.on("SIGINT", () =>
    console.log("\nThe game saves only when it is quit: press Escape in its window."),
  );
  const [status, signal] = await once(player, "exit");
  const lastWords = readFileSync(log, "utf8").trim().split("\n").at(-1);
  rmSync(log);
  return status === 0 ? undefined : `${signal ?? status}${lastWords ? `: ${lastWords}` : ""}`;
}

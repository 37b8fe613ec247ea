import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Problem } from "../lib/command.ts";
import { DATA_FOLDER } from "./data-folder.ts";
import { causeOf, readIfThere, replaceFile } from "./files.ts";
import { lockFile } from "./lock.ts";
import { nativePlayer } from "./players.ts";
import { checkSitting, checkWritable, keepLastGood, putBack } from "./save-file.ts";

/**
 * The player keeps its disk beside the cart, so the cart is run from the user's data folder, where
 * no upgrade or clean build reaches.
 */
export async function runNative(
  cart: string,
  players: string,
  folder = DATA_FOLDER,
): Promise<void> {
  const program = nativePlayer(players);
  if (process.platform === "linux" && !process.env.DISPLAY) {
    throw new Problem("the native player needs a display, and DISPLAY is not set");
  }
  const [copy, save] = [join(folder, "swapper.wasm"), join(folder, "swapper.disk")];
  const lock = await prepare(readFileSync(cart), copy, save);
  const before = readIfThere(save);
  console.log(`Quit with Escape, or close the window, to save to ${save}`);
  const failure = await play(program, copy, lock);
  if (!existsSync(copy) && !existsSync(save)) putBack(save, before);
  checkSitting(save);
  if (failure) throw new Problem(`the native player failed (${failure})`);
}

/** Makes sure that a sitting could be saved, before there is one to lose. Returns the lock. */
async function prepare(cart: Buffer, copy: string, save: string): Promise<number> {
  const folder = dirname(save);
  try {
    mkdirSync(folder, { recursive: true });
    const lock = await lockFile(join(folder, "swapper.lock"));
    checkWritable(save);
    if (keepLastGood(save))
      console.log(`The save was cut short, so the last good one is back in ${save}`);
    replaceFile(copy, cart);
    return lock;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `${folder} can't be written (${causeOf(error)}), so nothing would be saved; any save there is as it was`,
    );
  }
}

/**
 * A signal would kill the player before it has saved, so it runs outside the terminal's session.
 * Returns what went wrong, if anything.
 */
async function play(program: string, cart: string, lock: number): Promise<string | undefined> {
  const log = `${cart}.log`;
  const output = openSync(log, "w");
  // On Windows it can't open a path with letters from outside the system's code page, as a user's name may have.
  const player = spawn(program, [basename(cart)], {
    cwd: dirname(cart),
    detached: true,
    stdio: ["ignore", output, output, lock],
  });
  closeSync(output);
  process.stdout.on("error", () => undefined);
  process.on("SIGHUP", () => undefined);
  process.on("SIGINT", () =>
    console.log("\nThe game saves only when it is quit: press Escape in its window."),
  );
  const [status, signal] = await once(player, "exit");
  const lastWords = readIfThere(log)?.toString().trim().split("\n").at(-1);
  rmSync(log, { force: true });
  return status === 0 ? undefined : `${signal ?? status}${lastWords ? `: ${lastWords}` : ""}`;
}

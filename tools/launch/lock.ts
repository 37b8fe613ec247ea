import { closeSync, openSync } from "node:fs";
import { Problem } from "../lib/command.ts";

/**
 * Has the system lock a file, and returns its descriptor. The lock lasts until that is closed here and in any
 * player that was given it, so no crash, restart or change of the clock can leave it wrong.
 */
export async function lockFile(path: string): Promise<number> {
  // It is not built for every processor that the command's other jobs run on.
  const { tryLock } = await import("fs-native-extensions");
  // Windows can't lock a file that is open only for appending.
  const lock = openSync(path, "a+");
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new Problem("the native player is already running, and a second would overwrite its save");
}

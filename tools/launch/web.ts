import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import open from "open";
import { Problem } from "../lib/command.ts";

/** An opener that has found no browser gives up sooner than this. One that is a browser stays. */
const OPENER_MS = 3000;

async function statusOf(opener: ChildProcess): Promise<number> {
  // Windows' own has been waited for.
  if (opener.exitCode !== null) return opener.exitCode;
  opener.ref();
  const [status] = await Promise.race([
    once(opener, "exit"),
    sleep(OPENER_MS, [0], { ref: false }),
  ]);
  opener.unref();
  return status;
}

export async function openPage(page: string): Promise<void> {
  try {
    // Under WSL a path is turned into one for Windows, and a file's URL is not.
    if ((await statusOf(await open(page))) === 0) return console.log(`Opened ${page}`);
  } catch {
    // Told below.
  }
  throw new Problem(`no browser could be started; open ${page} in one`);
}

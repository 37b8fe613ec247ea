import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import open from "open";
import { Problem } from "../lib/command.ts";

/** An opener that has found no browser gives up sooner than this. One that is a browser stays. */
const OPENER_MS = 3000;

export async function openPage(page: string): Promise<void> {
  try {
    const opener = await open(pathToFileURL(page).href);
    opener.ref();
    const [status] = await Promise.race([
      once(opener, "exit"),
      sleep(OPENER_MS, [0], { ref: false }),
    ]);
    opener.unref();
    if (status === 0) return console.log(`Opened ${page}`);
  } catch {
    // Told below.
  }
  throw new Problem(`no browser could be started; open ${page} in one`);
}

import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import open from "open";
import { Problem } from "../lib/command.ts";
import { causeOf, replaceFile } from "./files.ts";
import { placeForSnap } from "./snap.ts";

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

/** The page's own path wherever that can be read, since a browser may keep the save under it. */
function readablePage(page: string): string {
  const place = placeForSnap(page);
  try {
    if (place) replaceFile(place, readFileSync(page));
  } catch (error) {
    throw new Problem(
      `your browser is a snap, and needs ${place}, which can't be written (${causeOf(error)})`,
    );
  }
  return place ?? page;
}

export async function openPage(original: string): Promise<void> {
  const page = readablePage(original);
  try {
    // Under WSL a path is turned into one for Windows, and a file's URL is not.
    if ((await statusOf(await open(page))) === 0) return console.log(`Opened ${page}`);
  } catch {
    // Told below.
  }
  throw new Problem(`no browser could be started; open ${page} in one`);
}

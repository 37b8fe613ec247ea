// A browser that is installed as a snap, as Ubuntu's is, can read only some folders.

import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join, relative } from "node:path";

/** A snap's desktop file is called `<snap>_<app>.desktop`, and its programs are in `/snap/bin`. */
const SNAP = /^([a-z\d-]+)_[\w-]+\.desktop$|^\/snap\/bin\/([a-z\d-]+)/;

/** It can read the home folder, but for what is hidden at its top, and removable disks. */
function isOpenToSnaps(path: string): boolean {
  return !relative(homedir(), path).startsWith(".") || /^\/(media|mnt|run\/media)\//.test(path);
}

/** Where the page must be copied to, if the default browser is a snap that can't read it where it is. */
export function placeForSnap(page: string): string | undefined {
  if (process.platform !== "linux" || isOpenToSnaps(page)) return undefined;
  const { stdout } = spawnSync("xdg-mime", ["query", "default", "text/html"], { encoding: "utf8" });
  const [, byFile, byProgram] = SNAP.exec(stdout?.trim() || (process.env.BROWSER ?? "")) ?? [];
  const snap = byFile ?? byProgram;
  return snap && join(homedir(), "snap", snap, "common", "swapper", "swapper.html");
}

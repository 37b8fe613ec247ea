// The native player writes its save once, at exit, over the old one. These keep that from losing it.

import { closeSync, existsSync, openSync } from "node:fs";
import { DISK } from "../../build/generated/facts.ts";
import { countSections, faultOf, isBlank, isOurs } from "../../page/cart/disk-file.ts";
import { Problem } from "../lib/command.ts";
import { readIfThere, replaceFile } from "./files.ts";

function isWhole(disk: Uint8Array): boolean {
  return (
    disk.length > 0 &&
    (isBlank(disk) || (faultOf(disk) === undefined && countSections(disk).damaged === 0))
  );
}

/** Cut short, rather than another cart's or a newer version's. */
function isBroken(disk: Uint8Array): boolean {
  return !isWhole(disk) && (disk.length < DISK.header || isOurs(disk));
}

export function checkWritable(save: string): void {
  if (!existsSync(save)) return;
  try {
    closeSync(openSync(save, "r+"));
  } catch (error) {
    throw new Problem(
      `${save} can't be written (${(error as NodeJS.ErrnoException).code}), so nothing would be saved`,
    );
  }
}

/** Copies a good save aside, or puts the copy back in place of a broken one. Returns whether it did that. */
export function keepLastGood(save: string): boolean {
  const [disk, lastGood] = [readIfThere(save), readIfThere(`${save}.last`)];
  if (disk && isWhole(disk)) replaceFile(`${save}.last`, disk);
  if (!disk || !lastGood || !isBroken(disk)) return false;
  if (disk.length > 0) replaceFile(`${save}.broken`, disk);
  replaceFile(save, lastGood);
  return true;
}

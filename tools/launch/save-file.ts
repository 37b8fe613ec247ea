// The native player writes its save once, at exit, over the old one. These keep that from losing it.

import { closeSync, existsSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { DISK } from "../../build/generated/facts.ts";
import { countSections, faultOf, isBlank, isOurs } from "../../page/engine/disk-file.ts";
import { Problem } from "../lib/command.ts";
import { causeOf, readIfThere, replaceFile } from "./files.ts";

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
    throw new Problem(`${save} can't be written (${causeOf(error)}), so nothing would be saved`);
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

/** After a sitting. Throws if it was not saved, and says what became of the save. */
export function checkSitting(save: string): void {
  let isPutBack: boolean;
  try {
    isPutBack = keepLastGood(save);
  } catch (error) {
    const cause = causeOf(error);
    if (isWhole(readIfThere(save) ?? new Uint8Array()))
      return console.log(`The game is saved, but its spare copy is not: ${cause}.`);
    throw new Problem(
      `this sitting could not be saved (${cause}); the save from before it is in ${save}.last, and is put back at the next start`,
    );
  }
  if (isPutBack)
    throw new Problem(
      `this sitting could not be saved; the save from before it is back in ${save}`,
    );
}

/** For a folder that has gone from under the player, with the save that it had `before`. */
export function putBack(save: string, before?: Uint8Array): never {
  const lost = `${dirname(save)} was removed during play, so this sitting could not be saved`;
  if (!before) throw new Problem(lost);
  try {
    replaceFile(save, before);
  } catch (error) {
    throw new Problem(`${lost}, nor can the save from before it be put back (${causeOf(error)})`);
  }
  throw new Problem(`${lost}; the save from before it is back in ${save}`);
}

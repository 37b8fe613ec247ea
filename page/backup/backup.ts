// The save as a file: out to the player, and back in.

import { isBlank } from "../cart/disk-file.ts";
import type { Player } from "../player/player.ts";
import type { Question, Saves } from "../saves/saves.ts";
import { CLOSE, tell } from "../sheets/sheet.tsx";
import { store } from "../store/store.ts";
import { pickBackup, takeDroppedBackups } from "./restore.ts";

const CLEAR_DISK: Question = {
  title: "Clear the disk?",
  lines: ["Every saved game, score and setting will be gone."],
  yes: "Clear it",
};

const LOAD_STATE: Question = {
  title: "Go back to the saved state?",
  lines: ["Every move, score and star since SAVE STATE will be gone, in every mode."],
  yes: "Load it",
};

function download(saves: Saves): void {
  const disk = saves.newest;
  if (isBlank(disk)) return tell("Nothing to back up", ["Nothing has been saved yet."]);
  const href = URL.createObjectURL(new Blob([disk], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: "swapper.disk" }).click();
}

export function showBackup(saves: Saves): void {
  tell(
    "Backup",
    [
      "Your games and scores, as one file that the native player reads too. To restore one, pick it or drop it here.",
      "Safari erases a site's saves after seven days without a visit. An app on the home screen has saves of its own.",
    ],
    [
      { label: "Download", act: () => download(saves) },
      { label: "Restore…", act: () => pickBackup(saves) },
      CLOSE,
    ],
  );
}

function warnOfStorage(saves: Saves): void {
  tell(
    "This browser isn't saving",
    ["Its storage is blocked or full. You can play on, but download a backup before you leave."],
    [{ label: "Play on" }, { label: "Download", act: () => download(saves) }],
  );
}

/** The other ways to a backup: a dropped file, WASM-4's menu, and a browser that isn't saving. */
export function offerBackups(saves: Saves, player: Player): void {
  takeDroppedBackups(saves);
  store.isSaving.subscribe((isSaving) => isSaving || warnOfStorage(saves));
  player.onDiskRows({
    exportDisk: () => download(saves),
    importDisk: () => pickBackup(saves),
    clearDisk: () => saves.replace(new Uint8Array(), CLEAR_DISK),
    loadState: (disk, load) => saves.replace(disk, LOAD_STATE, load),
  });
}

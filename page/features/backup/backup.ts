import { CLOSE, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";
import { SAFARI_ADVICE } from "../safari.ts";
import { afterErasing } from "./erase.ts";
import { downloadBackup, downloadDisk, sendBackup } from "./export.ts";
import { askForBackupText, pickFile, takeDroppedFiles } from "./intake.ts";
import { askToReplace, type Question } from "./replace.ts";

const CLEAR_DISK: Question = {
  title: "Clear your save?",
  lines: ["Every saved game, score and setting will be gone."],
  yes: "Clear it",
};

const LOAD_STATE: Question = {
  title: "Go back to the saved state?",
  lines: ["Every move, score and star since SAVE STATE will be gone, in every mode."],
  yes: "Load it",
};

export function showBackup(app: App): void {
  tell(
    "Backup",
    [
      "A backup holds all your games, scores and friends, and your streak. Restoring one adds to what is here. WASM-4's native player needs a file of its own, which has no history.",
      ...SAFARI_ADVICE,
    ],
    [
      { label: "Download", act: () => void downloadBackup(app) },
      { label: "Send or copy…", act: () => void sendBackup(app) },
      { label: "Restore…", act: () => pickFile(app) },
      { label: "Paste text…", act: () => askForBackupText(app) },
      { label: "Native file", act: () => downloadDisk(app) },
      CLOSE,
    ],
  );
}

/** Takes up the other ways here: a dropped file, ERASE DATA, WASM-4's menu, and a browser that isn't saving. */
export function offerBackups(app: App): void {
  const { saves, wasm4 } = app;
  takeDroppedFiles(app);
  saves.isSaving.subscribe((isSaving) => isSaving || warnOfStorage(app));
  // The cart is still in its frame.
  saves.erased.subscribe((disk) => disk && queueMicrotask(() => void afterErasing(app, disk)));
  wasm4.onDiskRows({
    exportDisk: () => downloadDisk(app),
    importDisk: () => pickFile(app),
    clearDisk() {
      const before = saves.newest;
      askToReplace(app, new Uint8Array(), CLEAR_DISK, () => {
        wasm4.restart();
        void afterErasing(app, before);
      });
    },
    mayUseState: () => isAllowed(app, "useSaveState"),
    loadState: (disk, load) => askToReplace(app, disk, LOAD_STATE, load),
  });
}

function warnOfStorage(app: App): void {
  tell(
    "This browser isn't saving",
    ["Its storage is blocked or full. You can play on, but download a backup before you leave."],
    [{ label: "Play on" }, { label: "Download", act: () => void downloadBackup(app) }],
  );
}

// The save and the journal as files: out to the player, and back in.

import { isBlank } from "../../engine/disk-file.ts";
import { count } from "../../games/words.ts";
import { toBase64 } from "../../host/base64.ts";
import { toText } from "../../storage/full-backup.ts";
import { ownGames, sideGames } from "../../storage/under-way.ts";
import { CLOSE, tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { isAllowed } from "../requests.ts";
import { askToReplace, type Question } from "./replace.ts";
import { Restorer } from "./restore.ts";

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

function save(contents: BlobPart, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

export class Backups {
  private readonly restorer: Restorer;

  /** It also takes up the other ways to a backup: a dropped file, WASM-4's menu, and a browser that isn't saving. */
  constructor(private readonly app: App) {
    this.restorer = new Restorer(app);
    this.restorer.takeDroppedFiles();
    app.saves.isSaving.subscribe((isSaving) => isSaving || this.warnOfStorage());
    app.wasm4.onDiskRows({
      exportDisk: () => this.downloadDisk(),
      importDisk: () => this.restorer.pickFile(),
      clearDisk: () => askToReplace(app, new Uint8Array(), CLEAR_DISK),
      mayUseState: () => isAllowed(app, "useSaveState"),
      loadState: (disk, load) => askToReplace(app, disk, LOAD_STATE, load),
    });
  }

  show(): void {
    tell(
      "Backup",
      [
        "Download gives your games and scores, as a file that the native player reads too. Everything adds the journal. To restore either, pick it or drop it here.",
        "Safari erases a site's saves after seven days without a visit. An app on the home screen has saves of its own.",
      ],
      [
        { label: "Download", act: () => this.downloadDisk() },
        { label: "Everything…", act: () => void this.offerEverything() },
        { label: "Restore…", act: () => this.restorer.pickFile() },
        { label: "Paste text…", act: () => this.restorer.askForText() },
        CLOSE,
      ],
    );
  }

  private downloadDisk(): void {
    const disk = this.app.saves.newest;
    if (isBlank(disk)) tell("Nothing to back up", ["Nothing has been saved yet."]);
    else save(disk, "application/octet-stream", "swapper.disk");
  }

  /** The text is made first, since a browser copies only at once upon a press. */
  private async offerEverything(): Promise<void> {
    const journal = (await this.app.journal.all()).reverse();
    const text = toText({
      disk: toBase64(this.app.saves.newest),
      journal,
      ownGames: ownGames.all(),
      sideGames: sideGames.all(),
    });
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(text);
        tell("Copied", ["On the other device, choose BACKUP, and then “Paste text”."]);
      } catch {
        tell("Copy this text", [text]);
      }
    };
    const lines = [
      `The disk, the games under way, and a journal of ${count(journal.length, "game")}.`,
    ];
    if (!this.app.journal.isOpen.value)
      lines.push("This browser won't open the journal, so older games may be missing.");
    tell("Back up everything", lines, [
      { label: "Download file", act: () => save(text, "application/json", "swapper-backup.json") },
      { label: "Copy as text", act: () => void copy() },
      CLOSE,
    ]);
  }

  private warnOfStorage(): void {
    tell(
      "This browser isn't saving",
      ["Its storage is blocked or full. You can play on, but download a backup before you leave."],
      [{ label: "Play on" }, { label: "Download", act: () => this.downloadDisk() }],
    );
  }
}

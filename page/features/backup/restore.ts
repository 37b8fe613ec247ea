import { countSections, faultOf, faultOfSize, isBlank } from "../../engine/disk-file.ts";
import { count } from "../../games/words.ts";
import { fromBase64 } from "../../host/base64.ts";
import { fromText, type FullBackup, isFullBackup, MOST_BYTES } from "../../storage/full-backup.ts";
import { ownGames, sideGames, type UnderWay } from "../../storage/under-way.ts";
import { askForText } from "../../ui/paste.tsx";
import { tell } from "../../ui/sheet.tsx";
import type { App } from "../app.ts";
import { askToReplace } from "./replace.ts";

const TOO_BIG = "It is too big: a backup has at most 20 MB.";
const PARTLY_DAMAGED = "Part of it is damaged, and will be left out.";

function refuse(what: string, why: string): void {
  tell("Nothing was changed", [`${what} can't be restored. ${why}`]);
}

/** Takes a disk or a full backup, as a file or as text. */
export class Restorer {
  private picker?: HTMLInputElement;

  constructor(private readonly app: App) {}

  pickFile(): void {
    const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    // On iOS, one that isn't in the document may never tell of its file.
    this.picker?.remove();
    this.picker = document.body.appendChild(picker);
    picker.addEventListener(
      "change",
      () => picker.files?.[0] && void this.takeFile(picker.files[0]),
    );
    picker.click();
  }

  askForText(): void {
    askForText("Paste a backup", "Paste the text that “Copy as text” gave you.", (text) =>
      this.takeText("This text", text),
    );
  }

  takeDroppedFiles(): void {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const files = event.dataTransfer?.files ?? [];
      if (files.length > 1) refuse("These files", "Drop one at a time.");
      else if (files.length > 0) void this.takeFile(files[0]);
    });
  }

  private async takeFile(file: File): Promise<void> {
    const name = `“${file.name}”`;
    if (file.size > MOST_BYTES) return refuse(name, TOO_BIG);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse(name, "It could not be read.");
    const text = new TextDecoder().decode(bytes);
    if (isFullBackup(text)) this.takeText(name, text);
    else this.takeDisk(name, new Uint8Array(bytes));
  }

  private takeDisk(name: string, disk: Uint8Array<ArrayBuffer>): void {
    const fault = faultOfSize(disk.length) ?? faultOf(disk);
    if (fault) return refuse(name, fault);
    const lines = [`${name} will replace every game and score saved here.`, ...warningsOf(disk)];
    askToReplace(this.app, disk, { title: "Restore this backup?", lines, yes: "Restore it" });
  }

  private takeText(name: string, text: string): void {
    const backup = text.length > MOST_BYTES ? TOO_BIG : fromText(text);
    if (typeof backup === "string") return refuse(name, backup);
    const disk = fromBase64(backup.disk);
    const fault = isBlank(disk) ? undefined : (faultOfSize(disk.length) ?? faultOf(disk));
    if (fault) return refuse(name, `Its disk can't be used. ${fault}`);
    void this.takeBackup(backup, disk);
  }

  private async takeBackup(backup: FullBackup, disk: Uint8Array<ArrayBuffer>): Promise<void> {
    const merged = await this.app.journal.merge(backup.journal).then(
      (added) => `The journal has gained ${count(added, "game")}, and lost none.`,
      () => "Its journal was left out: this browser's storage is blocked or full.",
    );
    for (const game of backup.sideGames) if (await this.isNews(game)) sideGames.keep(game);
    if (isBlank(disk) || this.app.saves.isSame(disk)) return tell("Restored", [merged]);
    const lines = [
      merged,
      "The backup's disk will replace the saved games, stars and high scores here.",
      ...warningsOf(disk),
    ];
    askToReplace(
      this.app,
      disk,
      { title: "Restore its disk too?", lines, yes: "Restore it" },
      () => {
        backup.ownGames.forEach((game) => ownGames.keep(game));
        this.app.session.restartCart();
      },
    );
  }

  /** A side game that has been begun here, or finished since, is not taken back to where it was. */
  private async isNews(game: UnderWay): Promise<boolean> {
    const finishes = await this.app.journal.ofDeal(game);
    return !sideGames.find(game)?.begunAt && finishes.every(({ at }) => at < (game.begunAt ?? 0));
  }
}

function warningsOf(disk: Uint8Array): string[] {
  return countSections(disk).damaged > 0 ? [PARTLY_DAMAGED] : [];
}

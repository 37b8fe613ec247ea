import { countSections, faultOf, faultOfSize, isBlank } from "./disk-file.ts";
import { create } from "./dom.ts";
import { Player } from "./player.ts";
import { type Choice, CLOSE, NOT_IN_NETPLAY, showSheet } from "./sheet.ts";
import { Store } from "./store.ts";

/** The save as a file: out to the player, and back in. */
export class Backup {
  constructor(
    private readonly player: Player,
    private readonly store: Store,
  ) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const files = event.dataTransfer?.files ?? [];
      if (files.length > 1) refuse("These files", "Drop one at a time.");
      else if (files.length > 0) void this.offer(files[0]);
    });
  }

  show(): void {
    showSheet({
      title: "Backup",
      lines: [
        "Your games and scores, as one file that the native player reads too. To restore one, pick it or drop it here.",
      ],
      choices: [this.download, { label: "Restore…", act: () => this.pick() }, CLOSE],
    });
  }

  warnOfStorage(): void {
    showSheet({
      title: "This browser isn't saving",
      lines: [
        "Its storage is blocked or full. You can play on, but download a backup before you leave.",
      ],
      choices: [{ label: "Play on" }, this.download],
    });
  }

  pick(): void {
    const picker = Object.assign(create("input"), { type: "file" });
    picker.addEventListener("change", () => picker.files?.[0] && void this.offer(picker.files[0]));
    picker.click();
  }

  offerToClear(): void {
    this.ask(
      "Clear the disk?",
      ["Every saved game, score and setting will be gone."],
      "Clear it",
      new Uint8Array(),
    );
  }

  private get download(): Choice {
    const act = (): void => {
      const { disk } = this.player;
      if (isBlank(disk))
        return showSheet({ title: "Nothing to back up", lines: ["Nothing has been saved yet."] });
      const href = URL.createObjectURL(new Blob([disk], { type: "application/octet-stream" }));
      Object.assign(create("a"), { href, download: "swapper.disk" }).click();
    };
    return { label: "Download", act };
  }

  private async offer(file: File): Promise<void> {
    const name = `“${file.name}”`;
    const tooBig = faultOfSize(file.size);
    if (tooBig) return refuse(name, tooBig);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refuse(name, "It could not be read.");
    const disk = new Uint8Array(bytes);
    const fault = faultOf(disk);
    if (fault) return refuse(name, fault);
    const warning =
      countSections(disk).damaged > 0 ? ["Part of it is damaged, and will be left out."] : [];
    this.ask(
      "Restore this backup?",
      [`${name} will replace every game and score saved here.`, ...warning],
      "Restore it",
      disk,
    );
  }

  private ask(title: string, lines: string[], label: string, disk: Uint8Array): void {
    if (this.player.isNetplay) return showSheet(NOT_IN_NETPLAY);
    const act = (): void => {
      this.player.disk = disk;
      if (!this.store.replace(disk)) this.warnOfStorage();
      this.player.restart();
    };
    showSheet({ title, lines, choices: [{ label: "Keep mine" }, { label, act }] });
  }
}

function refuse(what: string, why: string): void {
  showSheet({ title: "Nothing was changed", lines: [`${what} can't be restored. ${why}`] });
}

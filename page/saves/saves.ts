import type { Player } from "../player/player.ts";
import { refuseInNetplay, tell } from "../sheets/sheet.tsx";
import { forgetCart } from "../store/feed.ts";
import { store } from "../store/store.ts";
import { SaveStorage } from "./storage.ts";

export interface Question {
  title: string;
  lines: string[];
  /** The label of the answer that replaces the save. */
  yes: string;
}

/** Keeps what the cart writes, and is the one way to put another disk in. */
export class Saves {
  readonly storage: SaveStorage;

  constructor(private readonly player: Player) {
    this.storage = new SaveStorage(player.storageKey);
    player.onWrite((disk) => this.report(this.storage.write(disk)));
    if (this.storage.isRefused) this.report(false);
  }

  get newest(): Uint8Array<ArrayBuffer> {
    return this.player.disk;
  }

  /** Starts the cart again if another tab has saved since it read the disk. Returns whether it did. */
  catchCartUp(): boolean {
    const newer = this.storage.takeNewer();
    if (newer) this.restartWith(newer);
    return newer !== undefined;
  }

  replace(disk: Uint8Array, { title, lines, yes }: Question): void {
    if (this.player.isNetplay) return refuseInNetplay();
    const act = (): void => {
      this.report(this.storage.replace(disk));
      this.restartWith(disk);
    };
    tell(title, lines, [{ label: "Keep mine" }, { label: yes, act }]);
  }

  restartWith(disk: Uint8Array): void {
    this.player.disk = disk;
    forgetCart();
    this.player.restart();
  }

  private report(isKept: boolean): boolean {
    store.notice.value = { text: isKept ? "saved" : "not saved", isBad: !isKept };
    store.isSaving.value = isKept;
    return isKept;
  }
}

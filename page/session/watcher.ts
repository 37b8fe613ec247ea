import type { Observer } from "../engine/observer.ts";
import type { Loan, Saves } from "../storage/saves.ts";
import type { Companion } from "./frames.ts";
import { sideDisk } from "./side-disk.ts";
import type { Viewer } from "./viewer.ts";

/** Gives the cart over to a record that is watched, on a disk that is thrown away. */
export class Watcher implements Companion, Loan {
  private viewer?: Viewer;

  constructor(private readonly saves: Saves) {}

  /** Returns the way to stop. */
  watch(viewer: Viewer): () => void {
    this.viewer = viewer;
    return () => {
      if (this.viewer !== viewer) return;
      this.viewer = undefined;
      if (this.saves.borrower === this) this.saves.restartCart();
    };
  }

  keep(): boolean {
    return true;
  }

  beforeFrame(memory: Uint8Array, { writer }: Observer): boolean {
    const { saves, viewer } = this;
    if (viewer && saves.borrower !== this) viewer.jumpAgain();
    if (viewer?.needsSeek) saves.lend(this, viewer.setCart(memory, writer, sideDisk(saves.newest)));
    viewer?.beforeFrame(memory, writer);
    return true;
  }
}

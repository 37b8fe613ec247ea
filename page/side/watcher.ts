import type { Observer } from "../engine/observer.ts";
import type { Companion } from "../running/frames.ts";
import type { Loan, Saves } from "../saves/saves.ts";
import type { Showing } from "./showing.ts";
import { sideDisk } from "./side-disk.ts";

/** Gives the cart over to a record that is watched, on a disk that is thrown away. */
export class Watcher implements Companion, Loan {
  private showing?: Showing;

  constructor(private readonly saves: Saves) {}

  /** Returns the way to stop. */
  watch(showing: Showing): () => void {
    this.showing = showing;
    return () => {
      if (this.showing !== showing) return;
      this.showing = undefined;
      if (this.saves.borrower === this) this.saves.restartCart();
    };
  }

  keep(): boolean {
    return true;
  }

  beforeFrame(memory: Uint8Array, { writer }: Observer): boolean {
    const { saves, showing } = this;
    if (showing && saves.borrower !== this) showing.jumpAgain();
    if (showing?.isAstray)
      saves.lend(this, showing.setCart(memory, writer, sideDisk(saves.newest)));
    showing?.beforeFrame(memory, writer);
    return true;
  }
}

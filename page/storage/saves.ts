import { type ReadonlySignal, signal } from "@preact/signals";
import { isBlank } from "../engine/disk-file.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import { fromZ85, toZ85 } from "../host/z85.ts";
import { forgetCart } from "../store/feed.ts";
import { store } from "../store/store.ts";
import { refuseInNetplay, tell } from "../ui/sheet.tsx";
import { ActiveTab } from "./active-tab.ts";
import { diskForFirstRun } from "./first-run.ts";
import { read, write } from "./local.ts";

type Disk = Uint8Array<ArrayBuffer>;

export interface Question {
  title: string;
  lines: string[];
  /** The label of the answer that replaces the save. */
  yes: string;
}

/** Another disk in the cart, in place of the player's own. */
export interface Loan {
  /** Is given what the cart writes, and returns whether it could keep it. */
  keep(disk: Disk): boolean;
  /** The player's own disk is about to be replaced, and will then be the one on screen. */
  yield?(): void;
}

/**
 * The save, wherever it was last written: by this tab's cart, or by another tab. Every tab keeps the
 * newest in hand, so that it outlives a cleared storage. `replace` is the only way to put another in.
 */
export class Saves {
  readonly turn: ActiveTab;
  private readonly key: string;
  private readonly inHand = signal<Disk>(new Uint8Array());
  private loan?: Loan;
  /** What storage held when this tab last looked. */
  private seen: string | null | undefined;
  private isCartBehind = false;

  constructor(private readonly wasm4: Wasm4) {
    this.key = wasm4.storageKey;
    this.turn = new ActiveTab(`${this.key}-tab`);
    if (isBlank(wasm4.disk)) wasm4.disk = diskForFirstRun() ?? wasm4.disk;
    this.inHand.value = wasm4.disk;
    this.seen = read(this.key);
    if (this.seen === undefined) report(false);
    wasm4.onWrite((disk) => {
      if (!this.loan) return this.isCartCurrent ? this.keep(disk) : this.drop();
      // The page tells of a failure. The cart would do so again in every game.
      report(this.loan.keep(disk));
      return true;
    });
    // An idle tab runs no frames, and storage may be empty again by the time that it looks.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === this.key && newValue && !read(key)) this.adopt(newValue);
      this.lookAtStorage();
    });
    addEventListener("pagehide", () => this.lookAtStorage());
  }

  get newest(): Disk {
    this.lookAtStorage();
    return this.inHand.peek();
  }

  /** The newest, for whatever shows it. */
  get own(): ReadonlySignal<Disk> {
    return this.inHand;
  }

  /** The one whose disk is in the cart, until the cart next starts again. */
  get borrower(): Loan | undefined {
    return this.loan;
  }

  /** False if another tab has saved since this one's cart read the disk. */
  get isCartCurrent(): boolean {
    this.lookAtStorage();
    return !this.isCartBehind;
  }

  isSame(disk: Uint8Array): boolean {
    return toZ85(disk) === toZ85(this.newest);
  }

  lend(loan: Loan, disk: Uint8Array): void {
    this.putIn(disk);
    this.loan = loan;
  }

  restartCart(): void {
    this.putIn(this.newest);
    this.wasm4.restart();
  }

  /** Asks first, unless the save stays the same. `start` has the cart go on from the new disk. */
  replace(disk: Disk, question: Question, start = (): void => this.wasm4.restart()): void {
    if (this.wasm4.isNetplay) return refuseInNetplay();
    const act = (): void => {
      this.turn.take();
      this.loan?.yield?.();
      this.keep(disk);
      this.putIn(disk);
      start();
    };
    if (this.isSame(disk)) act();
    else
      tell(question.title, question.lines, [{ label: "Keep mine" }, { label: question.yes, act }]);
  }

  private putIn(disk: Uint8Array): void {
    this.loan = undefined;
    this.wasm4.disk = disk;
    this.isCartBehind = false;
    forgetCart();
  }

  /** Takes up what another tab has saved, or puts back what the browser has cleared. */
  private lookAtStorage(): void {
    const stored = read(this.key);
    if (typeof stored === "string" && stored !== this.seen) this.adopt(stored);
    const isLost = stored === null && store.isSaving.peek() && !isBlank(this.inHand.peek());
    if (isLost && this.turn.isOurs) {
      this.turn.take();
      this.keep(this.inHand.peek());
    }
  }

  private adopt(text: string): void {
    this.seen = text;
    this.inHand.value = fromZ85(text);
    this.isCartBehind = true;
  }

  /** What a cart writes that has missed a save. It is about to start again, unless it is in netplay. */
  private drop(): boolean {
    if (this.wasm4.isNetplay) store.notice.value = { text: "not saved: another tab", isBad: true };
    return true;
  }

  private keep(disk: Disk): boolean {
    const text = toZ85(disk);
    const isKept = write(this.key, text);
    this.inHand.value = disk;
    if (isKept) this.seen = text;
    return report(isKept);
  }
}

function report(isKept: boolean): boolean {
  store.notice.value = { text: isKept ? "saved" : "not saved", isBad: !isKept, isQuiet: isKept };
  store.isSaving.value = isKept;
  return isKept;
}

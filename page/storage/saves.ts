import { type ReadonlySignal, signal } from "@preact/signals";
import { isBlank } from "../engine/disk-file.ts";
import { fromZ85, toZ85 } from "../host/z85.ts";
import { ActiveTab } from "./active-tab.ts";
import { diskForFirstRun } from "./first-run.ts";
import { read, write } from "./local.ts";

export type Disk = Uint8Array<ArrayBuffer>;

/** A write is stale if it comes from a cart that has missed another tab's save. It is then dropped. */
export interface Write {
  outcome: "kept" | "refused" | "stale";
}

/**
 * The player's own disk, wherever it was last written: by this tab's cart, or by another tab. Every tab has
 * a copy of the newest, so that it outlives a cleared storage.
 */
export class Saves {
  readonly activeTab: ActiveTab;
  /** False while the browser refuses to keep what is played. */
  readonly isSaving = signal(true);
  readonly lastWrite = signal<Write | undefined>(undefined);
  /** The disk as it was before the cart last erased it. */
  readonly erased = signal<Disk | undefined>(undefined);
  private readonly copy = signal<Disk>(new Uint8Array());
  /** What storage held when this tab last looked. */
  private lastRead: string | null | undefined;
  private isCartBehind = false;

  constructor(private readonly key: string) {
    this.activeTab = new ActiveTab(`${key}-tab`);
    this.lastRead = read(key);
    const stored = fromZ85(this.lastRead ?? "");
    this.copy.value = (isBlank(stored) && diskForFirstRun()) || stored;
    if (this.lastRead === undefined) this.report(false);
    // An idle tab runs no frames, and storage may be empty again by the time that it looks.
    addEventListener("storage", (change) => {
      if (change.key === key && change.newValue && !read(key)) this.adopt(change.newValue);
      this.lookAtStorage();
    });
    addEventListener("pagehide", () => this.lookAtStorage());
  }

  get newest(): Disk {
    this.lookAtStorage();
    return this.copy.peek();
  }

  /** The newest, for whatever shows it. */
  get own(): ReadonlySignal<Disk> {
    return this.copy;
  }

  /** False if another tab has saved since this one's cart was given the disk. */
  get isCartCurrent(): boolean {
    this.lookAtStorage();
    return !this.isCartBehind;
  }

  isSame(disk: Uint8Array): boolean {
    return toZ85(disk) === toZ85(this.newest);
  }

  /** The newest, for a cart that is about to start. */
  giveToCart(): Disk {
    const disk = this.newest;
    this.isCartBehind = false;
    return disk;
  }

  /** Returns false if storage refuses it. */
  keepFromCart(disk: Disk): boolean {
    if (!this.isCartCurrent) {
      this.lastWrite.value = { outcome: "stale" };
      return true;
    }
    if (isBlank(disk)) this.erased.value = this.copy.peek();
    return this.keep(disk);
  }

  /** Whatever was saved is gone, and this tab is the active one. */
  replace(disk: Disk): void {
    this.activeTab.take();
    this.keep(disk);
  }

  /** How a write to storage went, of this disk or of a side game's. */
  report(isKept: boolean): void {
    this.lastWrite.value = { outcome: isKept ? "kept" : "refused" };
    this.isSaving.value = isKept;
  }

  /** Takes up what another tab has saved, or puts back what the browser has cleared. */
  private lookAtStorage(): void {
    const stored = read(this.key);
    if (typeof stored === "string" && stored !== this.lastRead) this.adopt(stored);
    const isLost = stored === null && this.isSaving.peek() && !isBlank(this.copy.peek());
    if (isLost && this.activeTab.isThis) this.replace(this.copy.peek());
  }

  private adopt(text: string): void {
    this.lastRead = text;
    this.copy.value = fromZ85(text);
    this.isCartBehind = true;
  }

  private keep(disk: Disk): boolean {
    const text = toZ85(disk);
    const isKept = write(this.key, text);
    this.copy.value = disk;
    if (isKept) this.lastRead = text;
    this.report(isKept);
    return isKept;
  }
}

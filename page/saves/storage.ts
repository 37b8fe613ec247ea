import { fromZ85, toZ85 } from "../player/z85.ts";

/** The save in the browser's storage, which other tabs share. Only the tab last turned to plays. */
export class SaveStorage {
  /** Whether the browser refused the last write, or refuses storage altogether. */
  isRefused = false;
  /** The text that this tab last read or wrote. */
  private known: string | null;
  private readonly tab = String(Math.random());
  private readonly turnKey: string;
  private askedToPersist = false;

  constructor(private readonly key: string) {
    this.turnKey = `${key}-tab`;
    this.known = this.get(key);
  }

  get isOurTurn(): boolean {
    return (this.get(this.turnKey) ?? this.tab) === this.tab;
  }

  /** If storage is too full to say whose turn it is, it is everybody's, and `write` keeps them apart. */
  takeTurn(): void {
    if (this.get(this.turnKey) !== this.tab && !this.set(this.turnKey, this.tab))
      this.set(this.turnKey, null);
  }

  /** The disk that another tab has saved since this one last looked, if any. */
  takeNewer(): Uint8Array | undefined {
    const stored = this.get(this.key);
    if (stored === this.known) return undefined;
    this.known = stored;
    // If the browser has cleared its storage, the save in hand is all that is left.
    return stored === null ? undefined : fromZ85(stored);
  }

  /** Never writes over a newer save. Returns false if the browser refuses. */
  write(disk: Uint8Array): boolean {
    const stored = this.get(this.key);
    return stored !== null && stored !== this.known ? true : this.replace(disk);
  }

  replace(disk: Uint8Array): boolean {
    const text = toZ85(disk);
    this.isRefused = !this.set(this.key, text);
    if (this.isRefused) return false;
    this.known = text;
    if (!this.askedToPersist) void navigator.storage?.persist?.().catch(() => false);
    this.askedToPersist = true;
    return true;
  }

  private get(key: string): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      this.isRefused = true;
      return null;
    }
  }

  private set(key: string, text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}

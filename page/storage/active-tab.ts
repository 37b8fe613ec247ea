import { read, write } from "./local.ts";

/** Of the tabs that share a save, only the one that the player last used runs the game. */
export class ActiveTab {
  private readonly tab = String(Math.random());
  private wasThis = false;

  constructor(private readonly key: string) {}

  /** Where storage doesn't say, as after it is cleared, each tab goes by what it last knew. */
  get isThis(): boolean {
    const holder = read(this.key);
    if (holder) this.wasThis = holder === this.tab;
    return this.wasThis;
  }

  take(): void {
    this.wasThis = true;
    if (read(this.key) !== this.tab && !write(this.key, this.tab)) write(this.key, null);
  }
}

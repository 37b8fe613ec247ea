import { read, write } from "./local.ts";

/** Of the tabs that share a save, only the one that was last turned to plays. */
export class ActiveTab {
  private readonly tab = String(Math.random());
  private wasOurs = false;

  constructor(private readonly key: string) {}

  /** Where storage doesn't say, as after it is cleared, each tab goes by what it last knew. */
  get isOurs(): boolean {
    const holder = read(this.key);
    if (holder) this.wasOurs = holder === this.tab;
    return this.wasOurs;
  }

  take(): void {
    this.wasOurs = true;
    if (read(this.key) !== this.tab && !write(this.key, this.tab)) write(this.key, null);
  }
}

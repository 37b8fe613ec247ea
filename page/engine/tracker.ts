import { batch } from "@preact/signals";
import { isBlank } from "./disk-file.ts";
import type { GameEvent } from "./events.ts";
import type { Observer } from "./observer.ts";
import { seen } from "./seen.ts";
import { SnapshotTaker } from "./snapshot.ts";
import { wantsOf } from "./status.ts";

const OPENINGS = ["Started", "Resumed"];

/** Keeps `seen` up to date, frame by frame. */
export class Tracker {
  private events: GameEvent[] = [];
  private readonly taker = new SnapshotTaker();
  private occasion = 0;
  private showedVerdict = false;

  constructor(readonly observer: Observer) {}

  beforeFrame(memory: Uint8Array, disk: Uint8Array): void {
    this.events = this.observer.foresee(memory, disk);
    if (isBlank(disk)) seen.game.value = undefined;
  }

  /** Returns what happened in it. */
  afterFrame(memory: Uint8Array, isUnderSheet: boolean): GameEvent[] {
    this.observer.look(memory);
    batch(() => {
      if (this.events.length > 0 || !seen.screen.value) this.followGame();
      this.followScreen();
      if (!isUnderSheet) this.followSnapshot(memory);
      seen.rules.value = this.observer;
    });
    return this.events;
  }

  /** Netplay may take a frame back, so nothing is foreseen there. Returns whether a game has changed on screen. */
  afterSharedFrame(memory: Uint8Array, pad: number): boolean {
    this.observer.look(memory);
    return batch(() => {
      seen.screen.value = this.observer.screen;
      seen.rules.value = this.observer;
      const game = this.followSnapshot(memory) && this.observer.settledGameOf(pad);
      if (game) seen.game.value = game;
      return Boolean(game);
    });
  }

  /** Returns whether there was anything new. */
  private followSnapshot(memory: Uint8Array): boolean {
    const snapshot = this.taker.take(memory, this.observer, seen.snapshot.value);
    if (snapshot) seen.snapshot.value = snapshot;
    return snapshot !== undefined;
  }

  private followGame(): void {
    const told = this.events.findLast((event) => "game" in event);
    seen.game.value = this.observer.settledGame ?? told?.game ?? seen.game.value;
  }

  private followScreen(): void {
    const { observer } = this;
    const { screen, showsVerdict } = observer;
    const isNewGame = this.events.some(
      (event) => "milestone" in event && OPENINGS.includes(event.milestone),
    );
    const isNewWord = this.showedVerdict && !showsVerdict;
    if (screen !== seen.screen.value || isNewGame || isNewWord) this.occasion++;
    this.showedVerdict = showsVerdict;
    seen.screen.value = screen;
    const status = { wants: wantsOf(observer), letters: observer.letters, occasion: this.occasion };
    if (JSON.stringify(status) !== JSON.stringify(seen.status.value)) seen.status.value = status;
  }
}

/** The cart is about to start again, or is no longer observed. */
export function forgetCart(): void {
  batch(() => {
    seen.screen.value = undefined;
    seen.snapshot.value = undefined;
    seen.game.value = undefined;
    seen.status.value = undefined;
  });
}

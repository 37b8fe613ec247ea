import { batch } from "@preact/signals";
import { isBlank } from "../engine/disk-file.ts";
import type { GameEvent } from "../engine/events.ts";
import type { Observer } from "../engine/observer.ts";
import { clock } from "../host/clock.ts";
import { Lookout } from "./sight.ts";
import { wantsOf } from "./status.ts";
import { store } from "./store.ts";

const OPENINGS = ["Started", "Resumed"];

/** Keeps the store up to date with what the observer sees, frame by frame. */
export class Feed {
  private events: GameEvent[] = [];
  private readonly lookout = new Lookout();
  private occasion = 0;
  private showedVerdict = false;

  constructor(readonly observer: Observer) {}

  beforeFrame(memory: Uint8Array, disk: Uint8Array): void {
    this.events = this.observer.foresee(memory, disk);
    if (isBlank(disk)) store.game.value = undefined;
  }

  /** Returns what happened in it. */
  afterFrame(memory: Uint8Array): GameEvent[] {
    this.observer.look(memory);
    batch(() => {
      if (this.events.length > 0 || !store.screen.value) this.followGame();
      this.followScreen();
      if (!store.sheet.value) this.followSight(memory);
      store.rules.value = this.observer;
    });
    return this.events;
  }

  /** For netplay, where a frame may be taken back. Nothing is foreseen there, and so nothing is recorded. */
  lookOn(memory: Uint8Array, pad: number): void {
    this.observer.look(memory);
    batch(() => {
      store.screen.value = this.observer.screen;
      store.rules.value = this.observer;
      const game = this.followSight(memory) && this.observer.settledGameOf(pad);
      if (!game) return;
      store.game.value = game;
      store.playedAt.value = clock.date();
    });
  }

  /** Returns whether there was anything new. */
  private followSight(memory: Uint8Array): boolean {
    const sight = this.lookout.look(memory, this.observer, store.sight.value);
    if (sight) store.sight.value = sight;
    return sight !== undefined;
  }

  private followGame(): void {
    if (
      this.events.some((each) => "move" in each || ("game" in each && each.milestone === "Started"))
    )
      store.playedAt.value = clock.date();
    const told = this.events.findLast((event) => "game" in event);
    store.game.value = this.observer.settledGame ?? told?.game ?? store.game.value;
  }

  private followScreen(): void {
    const { observer } = this;
    const { screen, showsVerdict } = observer;
    const isNewGame = this.events.some(
      (event) => "milestone" in event && OPENINGS.includes(event.milestone),
    );
    const isNewWord = this.showedVerdict && !showsVerdict;
    if (screen !== store.screen.value || isNewGame || isNewWord) this.occasion++;
    this.showedVerdict = showsVerdict;
    store.screen.value = screen;
    const status = { wants: wantsOf(observer), letters: observer.letters, occasion: this.occasion };
    if (JSON.stringify(status) !== JSON.stringify(store.status.value)) store.status.value = status;
  }
}

/** The cart is about to start again, or is no longer observed. */
export function forgetCart(): void {
  batch(() => {
    store.screen.value = undefined;
    store.sight.value = undefined;
    store.game.value = undefined;
    store.playedAt.value = 0;
    stopTyping();
  });
}

/** Only buttons reach the cart from now on. */
export function stopTyping(): void {
  store.status.value = undefined;
  store.typingButtons.value = 0;
}

import { batch } from "@preact/signals";
import type { Happening, Observer } from "../observer/observer.ts";
import { isSameStatus, statusOf } from "./status.ts";
import { store } from "./store.ts";

/** Keeps the store up to date with what the observer sees, frame by frame. */
export class Feed {
  private happenings: Happening[] = [];

  constructor(private readonly observer: Observer) {}

  beforeFrame(memory: Uint8Array, disk: Uint8Array): void {
    this.happenings = this.observer.foresee(memory, disk);
  }

  afterFrame(memory: Uint8Array): void {
    const { observer, happenings } = this;
    observer.look(memory);
    const status = statusOf(observer);
    batch(() => {
      const isFirstLook = store.screen.value === undefined;
      store.screen.value = observer.screen;
      if (!isSameStatus(status, store.status.value)) store.status.value = status;
      if (happenings.length === 0 && !isFirstLook) return;
      const told = happenings.findLast((happening) => "game" in happening);
      store.game.value = observer.settledGame ?? told?.game ?? store.game.value;
    });
  }
}

/** The cart is about to start again, or is no longer observed. */
export function forgetCart(): void {
  batch(() => {
    store.screen.value = undefined;
    store.status.value = undefined;
    store.game.value = undefined;
  });
}

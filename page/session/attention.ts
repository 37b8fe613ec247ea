import { clock } from "../host/clock.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import { lightNone } from "../input/lights.ts";
import type { Input } from "../input/queue.ts";
import type { Saves } from "../storage/saves.ts";
import { store } from "../store/store.ts";

/** A click gives a window the focus a moment before its press arrives. The cover outlasts that. */
const WAKING_MS = 80;

/** Follows whether the player is with this game, with something else, or with the game in another tab. */
export class Attention {
  private coveredAt = 0;

  constructor(
    private readonly wasm4: Wasm4,
    private readonly input: Input,
    private readonly saves: Saves,
  ) {
    saves.turn.take();
    // A browser lets sound start when a finger is lifted, and not before.
    for (const type of ["keydown", "pointerdown", "pointerup"])
      addEventListener(type, () => (wasm4.unlockAudio(), this.turnTo()), true);
    addEventListener("focus", () => this.turnTo());
    addEventListener("blur", () => this.leave());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.leave() : this.turnTo(),
    );
    store.sheet.subscribe((sheet) => sheet && this.pause());
    wasm4.onPictureLost(() => this.pause());
  }

  /** Every window that is in view hears a gamepad, so only the one with the focus takes the turn. */
  onPadPress(): void {
    this.wasm4.unlockAudio();
    if (document.hasFocus()) this.turnTo();
  }

  mayRun(): boolean {
    const { saves } = this;
    if (!this.isCurrent) {
      this.cover();
      if (saves.turn.isOurs) saves.restartCart();
      return false;
    }
    if (clock.elapsed() - this.coveredAt > WAKING_MS) store.isCovered.value = false;
    const { isPictureLost } = this.wasm4;
    // What is pressed meanwhile would be played unseen.
    if (isPictureLost) this.input.reset();
    return !isPictureLost;
  }

  private get isCurrent(): boolean {
    return this.saves.isCartCurrent && this.saves.turn.isOurs;
  }

  private turnTo(): void {
    if (this.wasm4.isNetplay) return;
    if (!this.isCurrent) {
      this.cover();
      // Under it no frame runs, and so the cover would stay.
      this.wasm4.showsMenu = false;
    }
    this.saves.turn.take();
  }

  private cover(): void {
    this.coveredAt = clock.elapsed();
    if (store.isCovered.value) return;
    store.isCovered.value = true;
    this.input.reset();
    this.pause();
  }

  private pause(): void {
    lightNone();
    this.input.pause();
  }

  /** The browser may give no more frames, so those that lead up to the pause are run now. */
  private leave(): void {
    this.pause();
    for (let frames = this.input.eventsUpToPause; frames > 0; frames--) this.wasm4.runFrameNow();
  }
}

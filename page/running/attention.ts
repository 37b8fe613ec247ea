import { lightNone } from "../input/lights.ts";
import type { Input } from "../input/queue.ts";
import type { Player } from "../player/player.ts";
import type { Saves } from "../saves/saves.ts";
import { store } from "../store/store.ts";

const ELSEWHERE = "in another tab";

/** Follows whether the player is with this game, with something else, or with the game in another tab. */
export class Attention {
  constructor(
    private readonly player: Player,
    private readonly input: Input,
    private readonly saves: Saves,
  ) {
    this.turnTo();
    // A browser lets sound start when a finger is lifted, and not before.
    for (const type of ["keydown", "pointerdown", "pointerup"])
      addEventListener(type, () => (player.unlockAudio(), this.turnTo()), true);
    addEventListener("focus", () => this.turnTo());
    addEventListener("blur", () => this.leave());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.leave() : this.turnTo(),
    );
    store.sheet.subscribe((sheet) => sheet && this.pause());
  }

  mayRun(): boolean {
    const { isOurTurn } = this.saves.storage;
    if (isOurTurn === (store.notice.value.text === ELSEWHERE))
      store.notice.value = { text: isOurTurn ? "" : ELSEWHERE };
    return isOurTurn && !this.saves.catchCartUp();
  }

  private turnTo(): void {
    if (!this.player.isNetplay) this.saves.storage.takeTurn();
  }

  private pause(): void {
    lightNone();
    this.input.pause();
  }

  /** The browser may give no more frames, so those that lead up to the pause are run now. */
  private leave(): void {
    this.pause();
    for (let frames = this.input.eventsUpToPause; frames > 0; frames--) this.player.runFrameNow();
  }
}

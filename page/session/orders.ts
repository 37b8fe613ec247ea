import { Order } from "../../build/generated/facts.ts";
import type { Message } from "../engine/mailbox.ts";
import type { Game } from "../engine/modes.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import { store } from "../store/store.ts";
import { refuseInNetplay } from "../ui/sheet.tsx";

/** The game that the cart is to be asked for. */
export class Orders {
  private waiting?: Game;

  /** The game that a link has `opened` the page for waits until the cart has said all it has to say about the disk. */
  constructor(
    private readonly wasm4: Wasm4,
    private opened?: Game,
  ) {}

  play(game: Game): void {
    if (this.wasm4.isNetplay) return refuseInNetplay();
    this.wasm4.showsMenu = false;
    this.waiting = game;
  }

  /** Call it before each frame but the cart's first. */
  next(): Message | undefined {
    const game = this.waiting ?? (store.screen.value === "Dialog" ? undefined : this.opened);
    if (!game) return undefined;
    this.waiting = this.opened = undefined;
    return { order: Order.Play, argument: game.mode.tag, number: game.code };
  }
}

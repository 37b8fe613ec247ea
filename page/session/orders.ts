import { Order } from "../../build/generated/facts.ts";
import type { Deal } from "../engine/game.ts";
import type { Message } from "../engine/mailbox.ts";
import { numberOf } from "../games/deals.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import { store } from "../store/store.ts";
import { refuseInNetplay } from "../ui/sheet.tsx";

/** The game that the cart is to be asked for. */
export class Orders {
  private waiting?: Deal;

  /** The game that a link has `opened` the page for waits until the cart has said all it has to say about the disk. */
  constructor(
    private readonly wasm4: Wasm4,
    private opened?: Deal,
  ) {}

  play(game: Deal): void {
    if (this.wasm4.isNetplay) return refuseInNetplay();
    this.wasm4.showsMenu = false;
    this.waiting = game;
  }

  /** Call it before each frame but the cart's first. */
  next(): Message | undefined {
    const game = this.waiting ?? (store.screen.value === "Dialog" ? undefined : this.opened);
    if (!game) return undefined;
    this.waiting = this.opened = undefined;
    return { order: Order.Play, argument: game.tag, number: numberOf(game) };
  }
}

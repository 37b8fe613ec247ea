import { Order } from "../../build/generated/facts.ts";
import type { GameEvent } from "../engine/events.ts";
import { type Message, post } from "../engine/mailbox.ts";
import { Observer } from "../engine/observer.ts";
import { speakTo } from "../engine/wording.ts";
import type { Controls, FrameHooks } from "../host/frames.ts";
import type { NetplayHooks } from "../host/netplay.ts";
import { unpack } from "../host/packed.ts";
import type { Wasm4 } from "../host/wasm4.ts";
import type { Input } from "../input/queue.ts";
import { Feed, forgetCart, stopTyping } from "../store/feed.ts";
import { store } from "../store/store.ts";
import type { Attention } from "./attention.ts";
import type { Orders } from "./orders.ts";

/** Something that follows the cart, or steers it, frame by frame. */
export interface Companion {
  /** Returns false if the frame is not to be run. */
  beforeFrame?(memory: Uint8Array, observer: Observer): boolean;
  afterFrame?(events: GameEvent[], observer: Observer): void;
}

/** Each frame of the cart: its input and its mail go in, and what comes of it goes to the store. */
export class Frames implements FrameHooks, NetplayHooks {
  private feed?: Feed;

  constructor(
    private readonly wasm4: Wasm4,
    private readonly input: Input,
    private readonly orders: Orders,
    private readonly attention: Attention,
    private readonly companions: Companion[],
  ) {
    const wasm = unpack(document.getElementById("observer"));
    void Observer.start(wasm).then((observer) => (this.feed = new Feed(observer)));
  }

  mayRun(): boolean {
    return this.attention.mayRun() && this.feed !== undefined;
  }

  poll(memory?: DataView): Controls {
    const { input } = this;
    if (!memory && !this.wasm4.isNetplay) forgetCart();
    store.menuRow.value = undefined;
    const status = store.status.value;
    // The cart's first frame takes no input, and a frame with an order takes no other.
    const order = status && this.orders.next();
    const frame = memory && (order || !status) ? input.now() : input.next(status);
    if (frame.opensMenu) this.wasm4.showsMenu = true;
    if (!memory) return frame;
    let message: Message = { order: frame.pauses ? Order.Pause : Order.Nothing };
    if (frame.typed) message = { order: Order.Type, argument: frame.typed };
    const hasKeyboard = store.device.value === "keyboard";
    const typingButtons = hasKeyboard ? input.keymap.typingButtons(status) : 0;
    store.typingButtons.value = typingButtons;
    post(memory, order ?? message, { hasKeyboard, typingButtons });
    return frame;
  }

  beforeFrame(memory: Uint8Array): boolean {
    const { feed } = this;
    if (
      !feed ||
      this.companions.some((each) => each.beforeFrame?.(memory, feed.observer) === false)
    )
      return false;
    speakTo(store.device.value, memory);
    feed.beforeFrame(memory, this.wasm4.disk);
    return true;
  }

  afterFrame(memory: Uint8Array): void {
    if (!this.feed) return;
    const events = this.feed.afterFrame(memory);
    for (const each of this.companions) each.afterFrame?.(events, this.feed.observer);
  }

  /** Each side has a device of its own, and both have the calculator's keys. */
  beforeHosting(memory: Uint8Array): void {
    speakTo("keyboard", memory);
    stopTyping();
  }

  buttons(): number {
    return this.poll().pads[0];
  }

  afterSharedFrame(memory: Uint8Array, pad: number): void {
    this.feed?.lookOn(memory, pad);
  }
}

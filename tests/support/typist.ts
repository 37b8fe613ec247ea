import { type Message, Order, post, readStatus, type Status } from "../../page/mailbox.ts";
import { Tag } from "./disk.ts";
import { Player } from "./player.ts";
import type { Mode } from "./records.ts";

/** A player whose console is in the page: it can also be typed on, paused, and given a code. */
export class Typist extends Player {
  private message?: Message;

  get status(): Status {
    return readStatus(new DataView(this.memory.buffer));
  }

  step(): void {
    post(new DataView(this.memory.buffer), this.message ?? { order: Order.Nothing }, true);
    this.message = undefined;
    super.step();
  }

  send(message: Message): this {
    this.message = message;
    return this.wait(1);
  }

  /** A character a frame. "\n" is Enter, "\b" Backspace and "\x1b" Escape. */
  type(text: string): this {
    for (const character of text.replaceAll("\n", "\r")) {
      this.send({ order: Order.Type, argument: character.charCodeAt(0) });
    }
    return this;
  }

  order(mode: Mode, code: number): this {
    return this.send({ order: Order.Play, argument: Tag[mode], code });
  }
}

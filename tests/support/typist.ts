import { Tag } from "./disk.ts";
import { Player } from "./player.ts";
import type { Mode } from "./records.ts";

// The mailbox as docs/page-design.md gives it.
const MAILBOX = 0xfff8;
export const Order = { Nothing: 1, Type: 2, Pause: 3, Play: 4 } as const;

interface Message {
  order: number;
  argument?: number;
  number?: number;
}

/** A player whose console is in the page: it can also be typed on, paused, and given a code. */
export class Typist extends Player {
  /** The buttons whose keys the page takes for letters. */
  typingButtons = 0;
  private message?: Message;

  step(): void {
    const { order = Order.Nothing, argument = 0, number = 0 } = this.message ?? {};
    this.memory.set([order, argument, 1, this.typingButtons ?? 0], MAILBOX);
    new DataView(this.memory.buffer).setInt32(MAILBOX + 4, number, true);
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

  order(mode: Mode, number: number): this {
    return this.send({ order: Order.Play, argument: Tag[mode], number });
  }
}

// The page's end of the channel that `assembly/console/mailbox.ts` defines.

import { MAILBOX } from "../../build/generated/facts.ts";

export interface Message {
  order: number;
  argument?: number;
  /** The code or level of a game that is ordered. */
  number?: number;
}

/** What the cart is told of the keyboard. */
export interface Keys {
  hasKeyboard: boolean;
  /** The bits of the buttons whose keys, X and Z, type their letters just now. */
  typingButtons: number;
}

export const TYPED = { Backspace: 8, Enter: 13, Escape: 27 } as const;

export function post(memory: DataView, message: Message, keys: Keys): void {
  memory.setUint8(MAILBOX.at + MAILBOX.order, message.order);
  memory.setUint8(MAILBOX.at + MAILBOX.argument, message.argument ?? 0);
  memory.setUint8(MAILBOX.at + MAILBOX.hasKeyboard, Number(keys.hasKeyboard));
  memory.setUint8(MAILBOX.at + MAILBOX.typingButtons, keys.typingButtons);
  memory.setInt32(MAILBOX.at + MAILBOX.number, message.number ?? 0, true);
}

// The page's end of the channel that `assembly/console/mailbox.ts` defines.

export const MAILBOX = 0xffe8;

export const Order = { Nothing: 1, Type: 2, Pause: 3, Play: 4 } as const;
export const Wants = {
  Nothing: 0,
  Answer: 1,
  Word: 2,
  Code: 3,
  Initials: 4,
  SecondPad: 5,
} as const;

export interface Message {
  order: number;
  argument?: number;
  code?: number;
}

/** What the cart last said. */
export interface Status {
  wants: number;
  canErase: boolean;
  /** The letters that could be entered now. */
  letters: string;
  /** The game in play, or the last one. Its tag is 0 before any. */
  game: { tag: number; code: number; score: number };
}

export const TYPED = { Backspace: 8, Enter: 13, Escape: 27 } as const;

export function post(memory: DataView, message: Message, hasKeyboard: boolean): void {
  memory.setUint8(MAILBOX, message.order);
  memory.setUint8(MAILBOX + 1, message.argument ?? 0);
  memory.setUint8(MAILBOX + 2, Number(hasKeyboard));
  memory.setInt32(MAILBOX + 4, message.code ?? 0, true);
}

export function readStatus(memory: DataView): Status {
  const number = (offset: number): number => memory.getInt32(MAILBOX + offset, true);
  return {
    wants: memory.getUint8(MAILBOX + 8),
    canErase: memory.getUint8(MAILBOX + 9) !== 0,
    letters: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter((_, bit) => (number(12) >> bit) & 1).join(""),
    game: { tag: memory.getUint8(MAILBOX + 10), code: number(16), score: number(20) },
  };
}

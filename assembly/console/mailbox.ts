// How its own page tells the cart things: through the last bytes of memory, which no stock player
// writes. The page fills them in before a frame, and the cart empties them after it.

/** What the page asks for in this frame. The page's build reads this enum. */
export const enum Order {
  /** There is no page, or this is netplay. */
  NoPage,
  Nothing,
  /** `argument` is a capital, a digit, or one of the three keys in `core/ascii.ts`. */
  Type,
  Pause,
  /** `argument` is a mode's tag, and `orderedNumber` the game's code or level. */
  Play,
}

@unmanaged
export class Mailbox {
  order: u8;
  argument: u8;
  hasKeyboard: bool;
  /** The bits of the buttons whose keys, X and Z, type their letters just now. */
  typingButtons: u8;
  orderedNumber: i32;

  /** The character typed in this frame, or 0. */
  get typed(): i32 {
    return this.order == Order.Type ? this.argument : 0;
  }

  empty(): void {
    this.order = <u8>Order.NoPage;
    this.argument = 0;
    this.hasKeyboard = false;
    this.typingButtons = 0;
  }
}

export const mailbox = changetype<Mailbox>(0xfff8);

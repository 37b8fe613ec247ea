// The cart's one channel to its own page: the last bytes of memory, which no stock player writes.
// `page/mailbox.ts` is the other end, and docs/page.md describes both.

/** What the page asks for in this frame. */
export const enum Order {
  /** There is no page, or this is netplay. */
  NoPage,
  Nothing,
  /** `argument` is a capital, a digit, or one of the three keys in `core/ascii.ts`. */
  Type,
  Pause,
  /** `argument` is a mode's tag, and `orderedCode` the game's code. */
  Play,
}

/** What the screen on top has a use for, besides the pad. */
export const enum Wants {
  Nothing,
  /** It is a dialog or a page of text, where Enter may stand for 2nd. */
  Answer,
  Word,
  Code,
  Initials,
  SecondPad,
}

@unmanaged
class Mailbox {
  // The page writes these before a frame, and the cart empties them after it.
  order: u8;
  argument: u8;
  hasKeyboard: bool;
  orderedCode: i32;

  // The cart writes the rest.
  wants: u8;
  /** Whether APPS would take a character back. */
  canErase: bool;
  /** The tag of the game in play, or of the last one; 0 before any. */
  mode: u8;
  /** A bit for each letter that could be entered now, from A up. */
  letters: i32;
  code: i32;
  score: i32;

  /** The character typed in this frame, or 0. */
  get typed(): i32 {
    return this.order == Order.Type ? this.argument : 0;
  }

  empty(): void {
    this.order = <u8>Order.NoPage;
    this.argument = 0;
    this.hasKeyboard = false;
  }
}

export const mailbox = changetype<Mailbox>(0xffe8);

import { Rng } from "../core/rng";

// A piece is a byte: its kind in the low three bits, and above them whatever a game adds.

export const EMPTY: i32 = 0;
export const KINDS: i32 = 7;

/** What a piece does besides matching. The engine carries it along and never looks at it. */
export const enum Special {
  None = 0,
  Bomb = 8,
  Cross = 16,
  /** Has no kind. */
  Prism = 24,
}

/** Has no kind. It neither swaps nor falls, and pieces drop past it. */
export const STUCK_KEY: i32 = 32;
/** Has no kind. It swaps and falls like any piece. */
export const BATTERY: i32 = 40;

/** A stuck key or a battery. A new deal leaves them where they are. */
export function isFixture(piece: i32): bool {
  return piece >= STUCK_KEY;
}

/** What counts as equal: pieces match when their kinds do. Kind 0 matches nothing. */
export function kindOf(piece: i32): i32 {
  return piece & 7;
}

export function specialOf(piece: i32): Special {
  return isFixture(piece) ? Special.None : piece & 24;
}

/** The kind of a piece that falls in. A deal also picks kinds, to break its lines up. */
export function randomPiece(rng: Rng, kinds: i32): i32 {
  return 1 + rng.below(kinds);
}

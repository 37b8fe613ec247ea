import { Rng } from "../core/rng";

// A piece is a byte: its kind in the low three bits, and above them whatever a game adds.

export const EMPTY: i32 = 0;
export const KINDS: i32 = 7;

/** For texts and stages to name. The packer reads this enum. */
export const enum Kind {
  Circle = 1,
  Square,
  Diamond,
  Triangle,
  Plus,
  Cross,
  Heart,
}

/** What a piece does besides matching. The engine carries it along and never looks at it. The packer reads this enum. */
export const enum Special {
  None = 0,
  Bomb = 8,
  Beam = 16,
  /** Has no kind. */
  Prism = 24,
}

/** What a game may put on a board besides the pieces that are dealt. */
export const enum Trait {
  /** It has no kind, and a new deal leaves it where it is. */
  Fixture = 32,
  /** Added to a fixture that swaps and falls as other pieces do. */
  Loose = 8,
}

export function isFixture(piece: i32): bool {
  return piece >= Trait.Fixture;
}

/** Whether it holds its cell whatever happens round it. Other pieces drop past it. */
export function isRooted(piece: i32): bool {
  return piece == Trait.Fixture;
}

/** Whether a piece swaps and falls. */
export function canMove(piece: i32): bool {
  return piece != EMPTY && !isRooted(piece);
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

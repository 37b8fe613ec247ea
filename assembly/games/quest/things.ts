/** What the Quest puts on a board. As a goal, each means all of them. The packer reads this enum. */
export const enum Thing {
  /** A `Trait.Fixture`. */
  StuckKey = 32,
  /** One that is `Trait.Loose`. */
  Battery = 40,
  /** It is no piece, but a ground: this only names it as a goal. */
  DeadPixel = 48,
}

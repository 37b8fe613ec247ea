/** Writes fields lowest bit first, as the cart's `Codec` reads them. */
export class BitWriter {
  readonly bytes: number[] = [];
  private position = 0;

  write(value: number, width: number): void {
    for (let bit = 0; bit < width; bit++, this.position++) {
      if (this.position % 8 === 0) this.bytes.push(0);
      this.bytes[this.position >> 3] |= ((value >> bit) & 1) << (this.position % 8);
    }
  }
}

/** A 1 for yes or a 0 for no, after the context in which the cart's decoder asks for it. */
export type Answer = [context: number, isYes: number];

/** A value's bits from the highest. Those before a bit choose its context, from `tree + 1` up. */
export function treeAnswers(tree: number, value: number, width: number): Answer[] {
  const path = (1 << width) + value;
  return Array.from({ length: width }, (_, done) => [
    tree + (path >> (width - done)),
    (path >> (width - done - 1)) & 1,
  ]);
}

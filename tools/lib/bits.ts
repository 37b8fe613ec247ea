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

  /** A Rice code: the high part as that many 0s and a 1, then the low bits. */
  writeRice(value: number, lowBits: number): void {
    if ((value >> lowBits) + 1 + lowBits > 24)
      throw new Error("the cart reads at most 24 bits of a code");
    this.write(0, value >> lowBits);
    this.write(1, 1);
    this.write(value, lowBits);
  }

  alignToByte(): void {
    this.position = this.bytes.length * 8;
  }
}

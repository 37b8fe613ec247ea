/** The cart's xorshift32, for tools and tests that must repeat exactly. */
export class Random {
  state: number;

  /** Starts as a game with this code does. */
  constructor(code: number) {
    this.state = Math.imul(code, 0x9e3779b1) >>> 0;
  }

  below(bound: number): number {
    let x = this.state;
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    this.state = x >>> 0;
    return Math.floor((this.state * bound) / 2 ** 32);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}

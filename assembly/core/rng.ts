/** xorshift32. The order of draws is part of the rules: a code deals the same game for ever. */
@unmanaged
export class Rng {
  state: u32;

  /** The multiplier is odd, so only a seed of 0 could give the forbidden state 0. */
  seed(seed: u32): void {
    assert(seed != 0);
    this.state = seed * 0x9e3779b1;
  }

  next(): u32 {
    let x = this.state;
    x ^= x << 13;
    x ^= x >> 17;
    x ^= x << 5;
    this.state = x;
    return x;
  }

  /** A number from 0 to `bound - 1`. */
  below(bound: i32): i32 {
    return <i32>((<u64>this.next() * <u64>bound) >> 32);
  }
}

/** What the position of every game starts with: the generator that deals it. */
@unmanaged
export class Seeded {
  protected generator: u32;

  get rng(): Rng {
    return changetype<Rng>(this);
  }
}

/**
 * For draws that must leave a position's own generator alone: Marathon's order of words, fresh
 * codes, MIX and the computer's imagined refills. All but MIX seed it anew.
 */
export const spareRng = changetype<Rng>(memory.data(offsetof<Rng>(), 4));

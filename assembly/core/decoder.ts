// Reads the cart's compressed data, one yes or no at a time, with rANS. Each question has a context,
// and the odds of its answer are learnt from the earlier answers in the same one.
// `tools/build/encoder.ts` writes it.

/** Holds the address of the compressed data, or 0 in a build that has none. */
const POINTER: usize = 0xfffe;

/** Odds are the chance of a yes, out of 2 to this power. */
const ODDS_BITS: i32 = 12;
const CERTAIN: i32 = 1 << ODDS_BITS;
/** When either of a context's counts comes to this, both are halved, so that it can change its mind. */
const HALVE_AT: i32 = 40;
const LOWEST_STATE: i32 = 1 << 16;

@unmanaged
export class Decoder {
  input: usize;
  /** The address of two bytes for each context, which count its noes and its yeses from 0. */
  counts: usize;
  private state: i32;

  /** Returns false if there is nothing to read. */
  open(): bool {
    const start = <usize>load<u16>(POINTER);
    if (start == 0) return false;
    this.state = load<i32>(start);
    this.input = start + 4;
    return true;
  }

  /** 1 for yes, and 0 for no. */
  answer(context: i32): i32 {
    const counts = this.counts + (context << 1);
    const yeses = <i32>load<u8>(counts, 1);
    const odds = (yeses * CERTAIN + CERTAIN / 2) / (yeses + load<u8>(counts) + 1);
    let state = this.state;
    const slot = state & (CERTAIN - 1);
    const yesShare = (state >> ODDS_BITS) * odds;
    const answer = i32(slot < odds);
    state = answer ? yesShare + slot : state - yesShare - odds;
    while (state < LOWEST_STATE) state = (state << 8) | load<u8>(this.input++);
    this.state = state;
    const count = load<u8>(counts + answer) + 1;
    store<u8>(counts + answer, count);
    if (count == HALVE_AT) store<u16>(counts, (load<u16>(counts) >> 1) & 0x7f7f);
    return answer;
  }
}

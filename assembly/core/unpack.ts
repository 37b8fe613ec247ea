// The cart's file holds its data compressed, at the very end of memory. Unpacking writes it out from
// the start of memory, and never catches up with what is still to be read. `tools/build/compress.ts`
// writes the format, which is a list of
//
//   - literals: one byte;
//   - copies: a length, and how far back to copy from;
//   - raw runs: a length, then that many bytes as they are. A run of no bytes ends the list.
//
// Everything but raw bytes is coded bit by bit with rANS, by odds that are learnt along the way.

/** Holds the address of the compressed data, or 0 in a build that has none. */
const POINTER: usize = 0xfffe;
const MEMORY_END: usize = 0x10000;

/** Odds are a bit's chance of being 1, out of 2 to this power. */
const ODDS_BITS: i32 = 12;
const CERTAIN: i32 = 1 << ODDS_BITS;
/** Each bit moves its odds one part in this many towards itself. */
const PATIENCE: i32 = 17;
const LOWEST_STATE: i32 = 1 << 16;

/** Where each kind of bit keeps its odds. The packer reads this enum. */
export const enum Odds {
  /** These two have a second entry, for use after anything but a literal. */
  IsLiteral = 0,
  IsSameDistance = 2,
  IsRaw = 4,
  Length = 8,
  Distance = 48,
  /** A tree of 256 entries for each value of the top two bits of the byte before. */
  Literal = 88,
  Count = 1112,
}

/** Its odds follow its fields, as 16-bit differences from even. */
@unmanaged
class Decoder {
  input: usize;
  state: i32;

  bit(kind: i32): i32 {
    const entry = changetype<usize>(this) + offsetof<Decoder>() + (kind << 1);
    const odds = CERTAIN / 2 + load<i16>(entry);
    const slot = this.state & (CERTAIN - 1);
    const rest = this.state >> ODDS_BITS;
    const bit = i32(slot < odds);
    let state = bit ? rest * odds + slot : rest * (CERTAIN - odds) + slot - odds;
    while (state < LOWEST_STATE) state = (state << 8) | load<u8>(this.input++);
    this.state = state;
    store<i16>(entry, odds + (bit * CERTAIN - odds) / PATIENCE - CERTAIN / 2);
    return bit;
  }

  /** From 1 up: for each bit below the highest, a 1 and that bit; then a 0. */
  number(kind: i32): i32 {
    let value = 1;
    for (; this.bit(kind); kind += 2) value = (value << 1) | this.bit(kind + 1);
    return value;
  }

  literal(before: i32): i32 {
    let node = 1;
    while (node < 256) node = (node << 1) | this.bit(Odds.Literal + ((before >> 6) << 8) + node);
    return node;
  }
}

/**
 * Fills the cart's memory. It must run before anything else does, and it can keep nothing of its
 * own there, so it borrows `scratch`: some 2,300 bytes of zeros, which it leaves as it found them.
 */
export function unpackData(scratch: usize): void {
  const start = <usize>load<u16>(POINTER);
  if (start == 0) return;
  const decoder = changetype<Decoder>(scratch);
  decoder.state = load<i32>(start);
  decoder.input = start + 4;
  let output = <usize>ASC_MEMORY_BASE;
  let distance = 0;
  let afterRun = 0;
  for (;;) {
    if (decoder.bit(Odds.IsLiteral + afterRun)) {
      store<u8>(output, decoder.literal(load<u8>(output - 1)));
      output++;
      afterRun = 0;
      continue;
    }
    let length = decoder.number(Odds.Length);
    if (decoder.bit(Odds.IsRaw)) {
      if (--length == 0) break;
      memory.copy(output, decoder.input, length);
      decoder.input += length;
      output += length;
    } else {
      if (!decoder.bit(Odds.IsSameDistance + afterRun)) distance = decoder.number(Odds.Distance);
      // Byte by byte, since a copy may repeat what it has only just written.
      for (; length > 0; length--, output++) store<u8>(output, load<u8>(output - distance));
    }
    afterRun = 1;
  }
  memory.fill(output, 0, MEMORY_END - output);
  memory.fill(scratch, 0, offsetof<Decoder>() + (Odds.Count << 1));
}

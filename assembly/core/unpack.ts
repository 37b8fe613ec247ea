import { Decoder } from "./decoder";

// The cart's file holds its data compressed, at the very end of memory. Unpacking writes it out from
// low addresses up, and never catches up with what is still to be read. `tools/build/compress.ts`
// writes the format, which is a list of
//
//   - literals: one byte;
//   - copies: a length, and how far back to copy from. A copy from too far back ends the list.

const MEMORY_END: usize = 0x10000;

/** The contexts of each kind of question start here. The packer reads this enum. */
export const enum Context {
  /** These two have a second context, for use after a copy. */
  IsLiteral = 0,
  IsSameDistance = 2,
  Length = 4,
  Distance = 40,
  /** A tree of 256 for each value of the top two bits of the byte before. */
  Literal = 76,
}

/** From 1 up: for each bit below the highest, a 1 and that bit; then a 0. */
function number(decoder: Decoder, context: i32): i32 {
  let value = 1;
  for (; decoder.answer(context); context += 2) value = (value << 1) | decoder.answer(context + 1);
  return value;
}

function literal(decoder: Decoder, before: i32): i32 {
  const tree = Context.Literal + ((before >> 6) << 8);
  let node = 1;
  do node += node + decoder.answer(tree + node);
  while (node < 256);
  return node;
}

/** Fills memory from `output` to its end. The decoder and its counts must be somewhere else. */
export function unpackData(decoder: Decoder, output: usize): void {
  let distance: usize = 0;
  let afterCopy = 0;
  for (;;) {
    if (decoder.answer(Context.IsLiteral + afterCopy)) {
      store<u8>(output, literal(decoder, load<u8>(output - 1)));
      output++;
      afterCopy = 0;
      continue;
    }
    if (!decoder.answer(Context.IsSameDistance + afterCopy))
      distance = number(decoder, Context.Distance);
    if (distance > output) break;
    const end = output + number(decoder, Context.Length);
    // Byte by byte, since a copy may repeat what it has only just written.
    do store<u8>(output, load<u8>(output - distance));
    while (++output < end);
    afterCopy = 1;
  }
  memory.fill(output, 0, MEMORY_END - output);
}

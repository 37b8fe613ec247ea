// The optimiser gives each field of a static struct an address of its own, four bytes at every use.
// As an offset from a base that its neighbours share, it is the same as any other struct's field:
// the base can be pooled, and the access outlined.

import { assemble, disassemble } from "../lib/wat.ts";
import { readExpressions } from "./expressions.ts";

/** Wider would need fewer bases, and make more kinds of access. */
const SPAN = 32;
/** An address below this takes one byte as it is. */
const FIRST_LONG = 64;

export function shareBases(wasm: Uint8Array): Uint8Array {
  const lines = disassemble(wasm).split("\n");
  const accesses = readExpressions(lines).flatMap((access) => {
    const constant = access?.operands[0];
    if (!constant || !/^i32\.(load|store)\w*$/.test(access.text)) return [];
    const address = Number(/^i32\.const (\d+)$/.exec(constant.text)?.[1]);
    return address >= FIRST_LONG ? [{ access, constant, address }] : [];
  });
  let base = 0;
  for (const { access, constant, address } of accesses.sort((a, b) => a.address - b.address)) {
    if (address - base >= SPAN) base = address;
    lines[constant.line] = lines[constant.line].replace(constant.text, `i32.const ${base}`);
    lines[access.line] = lines[access.line].replace(access.text, `$& offset=${address - base}`);
  }
  return assemble(lines.join("\n"));
}

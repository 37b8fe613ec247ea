import type { Console } from "../console/console.ts";

const MEMORY_SIZE = 65_536;
const SECTION_NAMES: Record<number, string> = { 10: "code", 11: "data" };

/** A cart's bytes by section of the file. */
export function sectionSizes(wasm: Uint8Array): Record<string, number> {
  const sizes: Record<string, number> = { code: 0, data: 0, other: 8 };
  for (let at = 8; at < wasm.length;) {
    const start = at++;
    let length = 0;
    for (let shift = 0; shift === 0 || wasm[at - 1] & 0x80; shift += 7)
      length |= (wasm[at++] & 0x7f) << shift;
    at += length;
    sizes[SECTION_NAMES[wasm[start]] ?? "other"] += at - start;
  }
  return sizes;
}

/** For a cart that doesn't say where its memory ends: above the last byte that isn't zero. */
export function untouchedMemory(console: Console): number {
  return MEMORY_SIZE - 1 - console.memory.findLastIndex((byte) => byte !== 0);
}

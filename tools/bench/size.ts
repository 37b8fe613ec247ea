import type { Console } from "../console/console.ts";

const MEMORY_SIZE = 65_536;
const SECTION_NAMES: Record<number, string> = { 10: "code", 11: "data" };
const HEADER_BYTES = 8;

/** The sections of a cart's file, each with its own heading. */
export function sectionsOf(wasm: Uint8Array): { name: string; start: number; end: number }[] {
  const sections = [{ name: "other", start: 0, end: HEADER_BYTES }];
  for (let at = HEADER_BYTES; at < wasm.length;) {
    const start = at++;
    let length = 0;
    for (let shift = 0; shift === 0 || wasm[at - 1] & 0x80; shift += 7)
      length |= (wasm[at++] & 0x7f) << shift;
    at += length;
    sections.push({ name: SECTION_NAMES[wasm[start]] ?? "other", start, end: at });
  }
  return sections;
}

/** A cart's bytes of code, of data, and of tables and headers. */
export function sectionSizes(wasm: Uint8Array): Record<string, number> {
  const sizes: Record<string, number> = { code: 0, data: 0, other: 0 };
  for (const { name, start, end } of sectionsOf(wasm)) sizes[name] += end - start;
  return sizes;
}

/** For a cart that doesn't say where its memory ends: above the last byte that isn't zero. */
export function untouchedMemory(console: Console): number {
  return MEMORY_SIZE - 1 - console.memory.findLastIndex((byte) => byte !== 0);
}

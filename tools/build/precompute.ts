import { assemble, disassemble, instantiate, withFields } from "../lib/wat.ts";

export const MEMORY_BASE = 6560;

export interface Precomputed {
  /** The cart with no data, and nothing to do on being loaded. */
  code: Uint8Array;
  /** Its memory as `start` expects it, up to the last byte that isn't zero. */
  image: Buffer;
}

/**
 * Runs the cart's top-level code, which works out addresses and boxes and fills the mode table, so
 * that the release need not hold that code. The values of globals go where they are used.
 */
export function precompute(wasm: Uint8Array): Precomputed {
  const text = disassemble(wasm);
  const indexes = [...text.matchAll(/^ {2}\(global \(;(\d+);\)/gm)].map(([, index]) => index);
  const exported = indexes.map((index) => `(export "${index}" (global ${index}))`);
  const { exports, memory } = instantiate(assemble(withFields(text, exported)));
  const valueOf = (index: string): number => (exports[index] as WebAssembly.Global).value as number;
  const code = text
    .replace(/global\.get (\d+)/g, (_, index: string) => `i32.const ${valueOf(index)}`)
    .replace(/^ {2}\((start \d+|data .*")\)/gm, "");
  const end = memory.findLastIndex((byte) => byte !== 0) + 1;
  return { code: assemble(code), image: Buffer.from(memory.slice(MEMORY_BASE, end)) };
}

import { signedBytes } from "../lib/instructions.ts";
import { assemble, disassemble, withFields } from "../lib/wat.ts";

// A constant such as an address takes up to six bytes wherever it is used, and a global two.

const CONSTANT = /(?<=^ {4,})i32\.const (-?\d+)/gm;
/** Later globals would take three bytes. */
const MAX_GLOBALS = 128;
/** What declaring a global takes besides its value. */
const GLOBAL_BYTES = 4;

/** Gives a global to each constant that is used often enough to pay for one. */
export function poolConstants(wasm: Uint8Array): Uint8Array {
  const text = disassemble(wasm);
  const uses = new Map<number, number>();
  for (const [, value] of text.matchAll(CONSTANT)) uses.set(+value, (uses.get(+value) ?? 0) + 1);
  const saving = (value: number): number =>
    (uses.get(value) ?? 0) * (signedBytes(value) - 1) - GLOBAL_BYTES - signedBytes(value);
  const pool = [...uses.keys()]
    .filter((value) => saving(value) > 0)
    .sort((a, b) => saving(b) - saving(a))
    .slice(0, MAX_GLOBALS);
  const pooled = text.replace(CONSTANT, (instruction, value: string) =>
    pool.includes(+value) ? `global.get $${value}` : instruction,
  );
  const globals = pool.map((value) => `(global $${value} i32 (i32.const ${value}))`);
  return assemble(withFields(pooled, globals));
}

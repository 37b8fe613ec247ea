import { assemble, disassemble, instantiate, withFields } from "../lib/wat.ts";

// A constant such as an address takes up to six bytes wherever it is used, and a global two.

const CONSTANT = /(?<=^ {4,})i32\.const (-?\d+)/gm;
/** Later globals would take three bytes. */
const MAX_GLOBALS = 128;
/** What declaring a global takes besides its value. */
const GLOBAL_BYTES = 4;

/**
 * The compiler works out addresses and boxes when the cart is instantiated, and keeps them in
 * globals. This puts their values in the code instead, where the optimiser can use them.
 */
export function inlineGlobals(wasm: Uint8Array): Uint8Array {
  const text = disassemble(wasm);
  const indexes = [...text.matchAll(/^ {2}\(global \(;(\d+);\)/gm)].map(([, index]) => index);
  const exported = indexes.map((index) => `(export "${index}" (global ${index}))`);
  const { exports } = instantiate(assemble(withFields(text, exported)));
  const valueOf = (index: string): number => (exports[index] as WebAssembly.Global).value as number;
  return assemble(
    text
      .replace(/global\.get (\d+)/g, (_, index: string) => `i32.const ${valueOf(index)}`)
      .replace(/^ {2}\(start \d+\)/m, ""),
  );
}

/** The length of a number as signed LEB128. */
function bytesOf(value: number): number {
  return value >= -64 && value < 64 ? 1 : 1 + bytesOf(value >> 7);
}

/** Gives a global to each constant that is used often enough to pay for one. */
export function poolConstants(wasm: Uint8Array): Uint8Array {
  const text = disassemble(wasm);
  const uses = new Map<number, number>();
  for (const [, value] of text.matchAll(CONSTANT)) uses.set(+value, (uses.get(+value) ?? 0) + 1);
  const saving = (value: number): number =>
    (uses.get(value) ?? 0) * (bytesOf(value) - 1) - GLOBAL_BYTES - bytesOf(value);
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

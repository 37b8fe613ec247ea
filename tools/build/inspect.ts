import { CONSOLE_FUNCTIONS } from "../console/drawing.ts";
import { disassemble, toModule } from "../lib/wat.ts";
import type { Facts } from "./facts.ts";

const MAX_CART_BYTES = 65_536;

/** Why WASM-4's players could not run this cart, or could not save its state. Empty if they can. */
export function faultsOf(wasm: Uint8Array): string[] {
  const tooBig = `it is ${wasm.length} bytes, over WASM-4's limit of ${MAX_CART_BYTES}`;
  return [...(wasm.length > MAX_CART_BYTES ? [tooBig] : []), ...faultsOfCode(wasm)];
}

/** Whether the cart's memory is laid out as its observer's is, and leaves the page's mailbox alone. */
export function faultsOfMemory(
  image: Uint8Array,
  observersImage: Uint8Array,
  { MEMORY_END, MAILBOX }: Facts,
): string[] {
  const faults: string[] = [];
  if (Buffer.compare(image, observersImage) !== 0)
    faults.push("the observer's memory differs from its own: the observer may add no data");
  if (MEMORY_END > MAILBOX.at)
    faults.push(`its memory runs ${MEMORY_END - MAILBOX.at} bytes into the page's mailbox`);
  return faults;
}

/** Given both as the compiler's text. A function value is a place in the table, so both must have the same. */
export function faultsOfTable(cart: string, observer: string): string[] {
  const [ours, theirs] = [cart, observer].map(
    (text) => /^ \(elem .*\)$/m.exec(text)?.[0].split(" ") ?? [],
  );
  const misplaced = ours.length === 0 ? "its table" : ours.find((name, at) => name !== theirs[at]);
  return misplaced ? [`the observer has another function value in the place of ${misplaced}`] : [];
}

/** The faults that making a cart smaller would not mend. */
export function faultsOfCode(wasm: Uint8Array): string[] {
  const faults: string[] = [];
  for (const { module, name } of WebAssembly.Module.imports(toModule(wasm))) {
    const known = module === "env" && (name === "memory" || CONSOLE_FUNCTIONS.includes(name));
    if (!known) faults.push(`it imports ${module}.${name}, which WASM-4 lacks`);
  }
  const text = disassemble(wasm);
  if (/^\s+memory\.grow/m.test(text)) faults.push("it allocates: it contains memory.grow");
  if (/^\s+(memory\.init|v128\.|[if]\d+x\d+\.)/m.test(text)) {
    faults.push("it uses memory.init or SIMD, which the native player can't run");
  }
  if (setsGlobalInPlay(text))
    faults.push("it keeps state in a global, which a save state would lose");
  return faults;
}

/** Instantiation gives globals their fixed addresses, alike in every instance; play must not. */
function setsGlobalInPlay(text: string): boolean {
  const bodies = new Map<string, string>();
  for (const body of text.split(/^(?= {2}\()/m)) {
    const index = /^ {2}\(func \(;(\d+);\)/.exec(body)?.[1];
    if (index !== undefined) bodies.set(index, body);
  }
  const entries = [...text.matchAll(/^ {2}\((?:export|elem) .*func ([\d ]+)/gm)];
  const reached = new Set(entries.flatMap(([, indexes]) => indexes.split(" ")));
  for (const index of reached) {
    const body = bodies.get(index) ?? "";
    if (body.includes("global.set")) return true;
    for (const [, callee] of body.matchAll(/\bcall (\d+)/g)) reached.add(callee);
  }
  return false;
}

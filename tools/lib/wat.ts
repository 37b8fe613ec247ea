import loadWabt from "wabt";

const wabt = await loadWabt();

/** A module as text, with one instruction a line. */
export function disassemble(wasm: Uint8Array): string {
  const module = wabt.readWasm(new Uint8Array(wasm), { readDebugNames: false });
  return module.toText({ foldExprs: false, inlineExport: false });
}

export function assemble(text: string): Uint8Array {
  return wabt.parseWat("cart.wat", text).toBinary({}).buffer;
}

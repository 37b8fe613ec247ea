import loadWabt from "wabt";

const wabt = await loadWabt();

/** A module as text, with one instruction a line. */
export function disassemble(wasm: Uint8Array): string {
  const module = wabt.readWasm(new Uint8Array(wasm), { readDebugNames: false });
  return module.toText({ foldExprs: false, inlineExport: false });
}

/** The same with a name for each block, so that code can move to another depth. */
export function disassembleWithLabels(wasm: Uint8Array): string {
  const module = wabt.readWasm(new Uint8Array(wasm), { readDebugNames: false });
  module.generateNames();
  module.applyNames();
  return module.toText({ foldExprs: false, inlineExport: false });
}

export function assemble(text: string): Uint8Array {
  return wabt.parseWat("cart.wat", text).toBinary({}).buffer;
}

export function toModule(wasm: Uint8Array): WebAssembly.Module {
  return new WebAssembly.Module(new Uint8Array(wasm));
}

/** A module's text, with more functions, globals, exports or data at its end. */
export function withFields(text: string, fields: string[]): string {
  return [text.trimEnd().slice(0, -1), ...fields, ")"].join("\n");
}

/** What `env` has, and a function that does nothing for every other import. */
export function importsFor(
  module: WebAssembly.Module,
  env: WebAssembly.ModuleImports,
): WebAssembly.Imports {
  const imports: WebAssembly.Imports = { env: { ...env } };
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] ??= () => 0;
  return imports;
}

/** Runs what a cart does on being loaded, with none of the console's functions working. */
export function instantiate(wasm: Uint8Array): {
  exports: WebAssembly.Exports;
  memory: Uint8Array;
} {
  const module = toModule(wasm);
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
  const { exports } = new WebAssembly.Instance(module, importsFor(module, { memory }));
  return { exports, memory: new Uint8Array(memory.buffer) };
}

export function dataField(address: number, bytes: Uint8Array): string {
  const escaped = Buffer.from(bytes).toString("hex").replace(/../g, "\\$&");
  return `(data (i32.const ${address}) "${escaped}")`;
}

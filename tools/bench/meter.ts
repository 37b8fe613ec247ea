import { straightRuns } from "../lib/instructions.ts";
import { assemble, disassemble, withFields } from "../lib/wat.ts";

const COUNTER = "$instructions";
/** These only mark where a block stops; nothing is executed for them. */
const MARKER = /^ *(else|end)\b/;

/**
 * Adds an exported counter, `instructions`, to a cart. Each straight run of instructions first adds
 * its length to it.
 */
export function addMeter(wasm: Uint8Array): WebAssembly.Module {
  const lines = disassemble(wasm).split("\n");
  for (const run of straightRuns(lines)) {
    const length = run.filter((index) => !MARKER.test(lines[index])).length;
    if (length > 0)
      lines[run[0]] =
        `global.get ${COUNTER} i32.const ${length} i32.add global.set ${COUNTER} ${lines[run[0]]}`;
  }
  const counter = `(global ${COUNTER} (export "instructions") (mut i32) (i32.const 0))`;
  return new WebAssembly.Module(new Uint8Array(assemble(withFields(lines.join("\n"), [counter]))));
}

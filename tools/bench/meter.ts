import { assemble, disassemble, withFields } from "../lib/wat.ts";

const COUNTER = "$instructions";
/** After these, control may arrive from elsewhere or not arrive at all. */
const ENDS_RUN = /^(loop|if|else|end|br|br_if|br_table|return|unreachable)\b/;
/** These only mark where a block stops; nothing is executed for them. */
const MARKER = /^(else|end)\b/;

/**
 * Adds an exported counter, `instructions`, to a cart. Each straight run of instructions first adds
 * its length to it.
 */
export function addMeter(wasm: Uint8Array): WebAssembly.Module {
  const output: string[] = [];
  let run: string[] = [];
  const flush = (): void => {
    const length = run.filter((line) => !MARKER.test(line)).length;
    if (length > 0)
      output.push(`global.get ${COUNTER} i32.const ${length} i32.add global.set ${COUNTER}`);
    output.push(...run);
    run = [];
  };
  for (const line of disassemble(wasm).trimEnd().split("\n")) {
    const isInstruction = /^ {4,}[a-z]/.test(line);
    if (isInstruction) run.push(line.trim());
    if (!isInstruction || ENDS_RUN.test(line.trim())) flush();
    if (!isInstruction) output.push(line);
  }
  flush();
  const counter = `(global ${COUNTER} (export "instructions") (mut i32) (i32.const 0))`;
  return new WebAssembly.Module(new Uint8Array(assemble(withFields(output.join("\n"), [counter]))));
}
